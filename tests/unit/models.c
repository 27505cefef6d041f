/* The rules are written out again here from the statements, and searched by Floyd and Warshall. */
#include <stdlib.h>

#include "models/model.h"
#include "unit.h"

enum { LONGEST = 9 };

static const int64_t no_move = INT64_MAX / 4;

static int64_t minecraft_move(const struct track *track, size_t from, size_t to)
{
    const int64_t drop = track->values[from] - track->values[to];
    return from + 1 != to && to + 1 != from ? no_move : drop > 0 ? drop : 0;
}

static int64_t server_move(const struct track *track, size_t from, size_t to)
{
    const int64_t distance = llabs(track->values[from] - track->values[to]);
    bool is_tied = false;
    for (size_t other = 0; other < track->length; other++) {
        const int64_t rival = llabs(track->values[from] - track->values[other]);
        if (other != from && rival < distance)
            return distance;
        is_tied = is_tied || (other != to && rival == distance);
    }
    const bool wins =
        track->ties == TIES_BOTH || track->ties == (to < from ? TIES_LEFT : TIES_RIGHT);
    return !is_tied || wins ? 1 : distance;
}

static bool agrees_with_search(const struct track *track,
                               int64_t (*move)(const struct track *, size_t, size_t))
{
    const size_t length = track->length;
    int64_t best[LONGEST][LONGEST] = {0};
    for (size_t from = 0; from < length; from++)
        for (size_t to = 0; to < length; to++)
            best[from][to] = from == to ? 0 : move(track, from, to);
    for (size_t via = 0; via < length; via++)
        for (size_t from = 0; from < length; from++)
            for (size_t to = 0; to < length; to++)
                if (best[from][via] + best[via][to] < best[from][to])
                    best[from][to] = best[from][via] + best[via][to];

    bool agrees = true;
    for (size_t from = 0; from < length; from++) {
        int64_t searched[LONGEST];
        struct error error;
        agrees = agrees && search_from(track, from, searched, &error);
        for (size_t to = 0; agrees && to < length; to++)
            agrees = prefix_cost(track->table, from, to) == best[from][to] &&
                     searched[to] == best[from][to];
    }
    return agrees;
}

static void minecraft_matches_a_search(void)
{
    struct random random = {3};
    struct prefix_table table = {0};
    struct error error;
    for (size_t round = 0; round < 500; round++) {
        int64_t heights[LONGEST];
        struct track track = {&minecraft_model, heights, .length = 1 + round % LONGEST};
        const int64_t most = round % 2 == 0 ? 4 : 1000000000000;
        for (size_t i = 0; i < track.length; i++)
            heights[i] = random_between(&random, -most, most);
        CU_ASSERT(track_sum(&track, &table, &error) && agrees_with_search(&track, minecraft_move));
    }
    prefix_free(&table);
}

static void server_matches_a_search_under_each_tie_rule(void)
{
    struct random random = {4};
    struct prefix_table table = {0};
    struct error error;
    for (size_t round = 0; round < 500; round++) {
        int64_t capacities[LONGEST] = {random_between(&random, -9, 9)};
        struct track track = {&server_model, capacities, .length = 1 + round % LONGEST};
        bool has_tie = false;
        for (size_t i = 1; i < track.length; i++) {
            capacities[i] = capacities[i - 1] + random_between(&random, 1, 5);
            has_tie =
                has_tie || (i > 1 && capacities[i] + capacities[i - 2] == 2 * capacities[i - 1]);
        }
        for (track.ties = TIES_REFUSE; track.ties <= TIES_NEITHER; track.ties++) {
            const bool fits = track_sum(&track, &table, &error);
            CU_ASSERT_EQUAL(fits, !has_tie || track.ties != TIES_REFUSE);
            CU_ASSERT(!fits || agrees_with_search(&track, server_move));
        }
    }
    prefix_free(&table);
}

static void a_misfit_is_named_wherever_it_stands(void)
{
    enum { LENGTH = 1600 };
    static int64_t values[LENGTH];
    struct prefix_table table = {0};
    struct error error;
    for (size_t bad = 1; bad < LENGTH; bad++) {
        struct track track = {&server_model, values, .length = LENGTH};
        CU_ASSERT(server_model.generate(SHAPE_FLAT, values, LENGTH, 10000, NULL, &error));
        values[bad] = values[bad - 1];
        CU_ASSERT_FALSE(track_sum(&track, &table, &error));
        CU_ASSERT_EQUAL(
            strtoul(error.message + strlen("capacities must ascend, but server "), NULL, 10), bad);
    }
    prefix_free(&table);
}

static void a_total_past_64_bits_is_refused(void)
{
    int64_t heights[10];
    struct track track = {&minecraft_model, heights, .length = 8, .first = 1};
    struct prefix_table table = {0};
    struct error error;
    for (size_t i = 0; i < COUNT_OF(heights); i++)
        heights[i] = i % 2 == 0 ? VALUE_LIMIT : -VALUE_LIMIT;
    CU_ASSERT(track_sum(&track, &table, &error));
    CU_ASSERT_EQUAL(prefix_cost(&table, 0, 7), 8 * VALUE_LIMIT);
    track.length = 10;
    CU_ASSERT_FALSE(track_sum(&track, &table, &error));
    ASSERT_TEXT(error.message, "the total damage passes the limit of 2^63 - 1 at column 10");
    prefix_free(&table);
}

static bool generates_well(const struct model *model, enum shape shape, size_t length, int64_t max)
{
    static int64_t values[3000];
    struct random random = {length};
    struct error error;
    const struct track track = {model, values, .length = length};
    bool is_good =
        model->generate(shape, values, length, max, &random, &error) && track_fits(&track, &error);
    for (size_t i = 0; is_good && i < length; i++)
        is_good = values[i] >= 1 && values[i] <= max;
    return is_good;
}

static void generated_arrays_fit(void)
{
    for (enum shape shape = SHAPE_RANDOM; shape < SHAPE_COUNT; shape++) {
        for (size_t length = 1; length < 3000; length += 1 + length / 4) {
            const int64_t tightest = (int64_t)(length + (length - 1) / 2);
            for (size_t i = 0; i < MODEL_COUNT; i++) {
                CU_ASSERT(generates_well(models[i], shape, length, models[i]->default_max(length)));
                CU_ASSERT(generates_well(models[i], shape, length, VALUE_LIMIT));
                for (int64_t max = tightest; max < 4 * tightest; max += 1 + tightest / 7)
                    CU_ASSERT(generates_well(models[i], shape, length, max));
            }
            CU_ASSERT_FALSE(generates_well(&server_model, shape, length, tightest - 1));
        }
    }
}

static void order_is_asked_for_before_a_tie_rule(void)
{
    enum { LENGTH = 1600 };
    static int64_t values[LENGTH];
    struct track track = {&server_model, values, .length = LENGTH};
    struct prefix_table table = {0};
    struct error error;
    for (size_t i = 0; i + 1 < LENGTH; i++)
        values[i] = (int64_t)i;
    CU_ASSERT_FALSE(track_sum(&track, &table, &error));
    ASSERT_CONTAINS(error.message, "must ascend, but server 1599");
    prefix_free(&table);
}

CU_TestInfo model_tests[] = {TEST(order_is_asked_for_before_a_tie_rule),
                             TEST(minecraft_matches_a_search),
                             TEST(server_matches_a_search_under_each_tie_rule),
                             TEST(a_misfit_is_named_wherever_it_stands),
                             TEST(a_total_past_64_bits_is_refused),
                             TEST(generated_arrays_fit),
                             CU_TEST_INFO_NULL};
