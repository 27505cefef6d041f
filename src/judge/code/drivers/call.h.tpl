/* Goes before a C or C++ file that has getMinCost. That file may define any macro, even `int`, so
 * what comes after it uses only these names. The call is made before any main of its own, and ends
 * the program. runtime.c.tpl defines the functions. */
typedef int prefixwalk_int;
typedef long prefixwalk_long;
typedef long long prefixwalk_number;
prefixwalk_number prefixwalk_length(int list);
prefixwalk_number prefixwalk_item(int list, prefixwalk_number index);
prefixwalk_number prefixwalk_next_number(void);
void *prefixwalk_allocate(int list, prefixwalk_number item_size);
void prefixwalk_answer(prefixwalk_number answer);
void prefixwalk_finish(prefixwalk_number item_size);

#define PREFIXWALK_EACH(count)                                                                     \
    for (prefixwalk_number prefixwalk_i = 0; prefixwalk_i < (prefixwalk_number)(count);            \
         prefixwalk_i++)
#define PREFIXWALK_FILL(name, list)                                                                \
    PREFIXWALK_EACH(prefixwalk_length(list)) name[prefixwalk_i] = prefixwalk_item(list, prefixwalk_i)
#define PREFIXWALK_WRITE(answers, count)                                                           \
    PREFIXWALK_EACH(sizeof answers[0] > 1 ? count : 0) prefixwalk_answer(answers[prefixwalk_i]);   \
    prefixwalk_finish(sizeof answers[0])

#ifndef __cplusplus

#define PREFIXWALK_FIRST __attribute__((constructor)) static void prefixwalk_solve(void)
#define PREFIXWALK_NUMBER(name) prefixwalk_number name = prefixwalk_next_number()
#define PREFIXWALK_LIST(name, type, list)                                                          \
    type *name = prefixwalk_allocate(list, sizeof *name);                                          \
    PREFIXWALK_FILL(name, list)

#else

/* No header is used, since the learner's pragmas and macros must come before the first. */
namespace prefixwalk {

template <class... T> struct types {};
template <class R, class... P> types<P...> parameters(R (*)(P...));
template <class R, class C, class... P> types<P...> parameters(R (C::*)(P...));
template <class R, class C, class... P> types<P...> parameters(R (C::*)(P...) const);

template <class T> struct bare { typedef T type; };
template <class T> struct bare<const T> : bare<T> {};
template <class T> struct bare<T &> : bare<T> {};
template <class T> struct bare<T &&> : bare<T> {};

/* An overload that takes a higher rank is preferred. */
template <int level> struct rank : rank<level - 1> {};
template <> struct rank<0> {};
template <bool> struct only_if {};
template <> struct only_if<true> { typedef void type; };

/* The result of a function that returns nothing. */
struct nothing {};
template <class T> T operator,(T &&result, nothing) { return static_cast<T &&>(result); }

/* The argument for a parameter: a number, a container or an array. A list after the third is for
 * the answers or their number. */
template <class T, class = void> struct argument {
    enum { is_list = 0 };
    T value;
    argument(int) : value(prefixwalk_next_number() * T(1)) {}
};
template <class T> struct argument<T, decltype(void(((T *)0)->size()))> {
    enum { is_list = 1 };
    T value;
    argument(int list) : value(prefixwalk_length(list)) { PREFIXWALK_FILL(value, list); }
};
template <class T> struct argument<T *> {
    enum { is_list = 1 };
    T *value;
    argument(int list) : value((T *)prefixwalk_allocate(list, sizeof(T))) {
        PREFIXWALK_FILL(((typename bare<T>::type *)value), list);
    }
};

template <class R, class Last> auto give(R &&result, Last &, rank<3>) -> decltype(void(result.size())) {
    PREFIXWALK_WRITE(result, result.size());
}
template <class R> void give(R *result, nothing &, rank<2>) { PREFIXWALK_WRITE(result, prefixwalk_length(1)); }
template <class R, class Count> void give(R *result, Count *count, rank<2>) { PREFIXWALK_WRITE(result, *count); }
template <class R, class T> void give(R &&, T *answers, rank<1>) { PREFIXWALK_WRITE(answers, prefixwalk_length(1)); }

/* It was given room for the answers, and may have appended them instead. */
template <class R, class T> auto give(R &&, T &answers, rank<0>) -> decltype(void(answers.size())) {
    if ((prefixwalk_number)answers.size() > prefixwalk_length(1))
        answers.erase(answers.begin(), answers.begin() + prefixwalk_length(1));
    PREFIXWALK_WRITE(answers, answers.size());
}

template <class T> T &choose(T &list, nothing &, only_if<true>) { return list; }
template <class T, class Last> Last &choose(T &, Last &last, only_if<false>) { return last; }

/* Makes one argument after another, until the function can be called: the rest are optional. */
template <int lists, class F, class Last, class Rest, class... Made>
auto call(rank<1>, F function, Last &last, Rest, Made &&...made)
    -> decltype(function(static_cast<Made &&>(made)...), typename only_if<(lists >= 3)>::type()) {
    give((function(static_cast<Made &&>(made)...), nothing()), last, rank<3>());
}
template <int lists, class F, class Last, class Next, class... Rest, class... Made>
void call(rank<0>, F function, Last &last, types<Next, Rest...>, Made &&...made) {
    typedef argument<typename bare<Next>::type> kind;
    kind next(lists);
    call<lists + kind::is_list>(rank<1>(), function,
                                choose(next.value, last, only_if<kind::is_list && lists >= 3>()),
                                types<Rest...>(), static_cast<Made &&>(made)...,
                                static_cast<Next &&>(next.value));
}

template <class F, class Parameters> int start(F function, Parameters parameters) {
    nothing last;
    call<0>(rank<1>(), function, last, parameters);
    return 0;
}

}

#define PREFIXWALK_DEDUCED(function) decltype(::prefixwalk::parameters(&function))()
#define PREFIXWALK_VECTOR ::std::vector<prefixwalk_int> &
#define PREFIXWALK_VECTORS(function) ::prefixwalk::types<PREFIXWALK_VECTOR, PREFIXWALK_VECTOR, PREFIXWALK_VECTOR>()
#define PREFIXWALK_PASS(function) function(static_cast<decltype(prefixwalk_made)>(prefixwalk_made)...)
#define PREFIXWALK_START(function, parameters)                                                     \
    static prefixwalk_int prefixwalk_started = ::prefixwalk::start(                                \
        [](auto &&...prefixwalk_made) -> decltype(PREFIXWALK_PASS(function)) {                     \
            return PREFIXWALK_PASS(function);                                                      \
        }, parameters);
#define PREFIXWALK_FUNCTION(form, scope, name) PREFIXWALK_START(scope::name, form(scope::name))

/* The object is static, since it may hold large arrays that are to start as 0. */
#define PREFIXWALK_METHOD(form, owner, name)                                                       \
    static owner prefixwalk_object;                                                                \
    PREFIXWALK_START(prefixwalk_object.name, form(owner::name))

#endif
