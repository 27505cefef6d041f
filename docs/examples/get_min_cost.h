/* The statement's function, with the signature that HackerRank gives it in C. */
#ifndef GET_MIN_COST_H
#define GET_MIN_COST_H

/* Returns one cost for each query, in static memory or from malloc, and their number in
 * *result_count. */
int *getMinCost(int capacity_count, int *capacity, int fromServer_count, int *fromServer,
                int toServer_count, int *toServer, int *result_count);

#endif
