/* For the sanitized build alone: see sanitized_build.py. */
#include <sanitizer/asan_interface.h>

/* An array's own size. A pointer has none, and is left to ASan. */
#define LENGTH(items) \
    (__builtin_types_compatible_p(__typeof__(items), __typeof__(&(items)[0])) \
        ? PY_SSIZE_T_MAX : (Py_ssize_t)(sizeof(items) / sizeof *(items)))

static void check_range(Py_ssize_t first, Py_ssize_t count, Py_ssize_t length) {
    if (first < 0 || count < 0 || first + count > length) {
        fprintf(stderr, "A copy of %zd items from %zd leaves an array of %zd\n", count, first, length);
        __sanitizer_print_stack_trace();
        _exit(1);
    }
}

/* A range may start beyond the gap that follows its array. */
#define checked_copy_range(count, source, start, target, place) ( \
    check_range(start, count, LENGTH(source)), check_range(place, count, LENGTH(target)), \
    copy_range(count, source, start, target, place))

/* One build holds all the planted faults, each asleep until the environment names it. */
static int is_switched_on(int number) {
    static int chosen = -1;
    if (chosen < 0) chosen = atoi(getenv("GOLDMINES_SWITCH"));
    return chosen == number;
}
