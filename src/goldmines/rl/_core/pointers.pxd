# Compiled modules use this in place of pointers.py, which is itself never compiled. Typed memoryviews
# would do the same job, but take several times as long to build.
from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport uint64_t

cdef extern from "<string.h>" nogil:
    """
    #define clear_items(items, count) memset(items, 0, (count) * sizeof *(items))
    #define items_differ(one, other, count) (memcmp(one, other, (count) * sizeof *(one)) != 0)

    static inline void fetch_bytes(const void* start, size_t size) {
    #ifdef __GNUC__
        for (size_t done = 0; done < size; done += 64) {
            __builtin_prefetch((const char*)start + done, 0, 2);
            __asm__ volatile("");  /* Or GCC drops the call, as one that does nothing. */
        }
    #endif
    }
    #define fetch_items(items, start, count) fetch_bytes((items) + (start), (count) * sizeof *(items))

    static void rank_numbers(Py_ssize_t count, const int* numbers, int* ranks) {
        for (Py_ssize_t first = 0; first < count; first += 16) {
            int below[16] = {0};
            for (Py_ssize_t other = 0; other < count; other++) {
                for (int each = 0; each < 16; each++)
                    below[each] += numbers[other] < numbers[first + each];
    #ifdef __GNUC__
                __asm__ volatile("");  /* Or GCC vectorises the wrong loop. */
    #endif
            }
            memcpy(ranks + first, below, sizeof below);
        }
    }
    """
    void clear "clear_items"(void* items, int count)
    bint differ "items_differ"(short* one, short* other, Py_ssize_t count)
    void fetch "fetch_items"(void* items, Py_ssize_t start, int count)
    void rank "rank_numbers"(Py_ssize_t count, int* numbers, int* ranks)

cdef inline short* shorts_from(short* items, Py_ssize_t start) noexcept nogil:
    return items + start

cdef inline signed char* as_bytes(short* items) noexcept nogil:
    return <signed char*>items

cdef inline signed char* chars_from(signed char* items, Py_ssize_t start) noexcept nogil:
    return items + start

# The pointer lasts as long as the caller keeps the buffer.
cdef inline void* start_of(object buffer, Py_ssize_t size) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_WRITABLE)
    cdef void* start = view.buf
    cdef bint fits = view.len == size
    PyBuffer_Release(&view)
    if not fits:
        raise ValueError("a buffer has the wrong size")
    return start

cdef inline signed char* chars(object buffer, Py_ssize_t count) except NULL:
    return <signed char*>start_of(buffer, count)

cdef inline short* shorts(object buffer, Py_ssize_t count) except NULL:
    return <short*>start_of(buffer, count * sizeof(short))

cdef inline int* ints(object buffer, Py_ssize_t count) except NULL:
    return <int*>start_of(buffer, count * sizeof(int))

cdef inline long long* longs(object buffer, Py_ssize_t count) except NULL:
    return <long long*>start_of(buffer, count * sizeof(long long))

cdef inline uint64_t* unsigned_longs(object buffer, Py_ssize_t count) except NULL:
    return <uint64_t*>start_of(buffer, count * sizeof(uint64_t))

cdef inline float* floats(object buffer, Py_ssize_t count) except NULL:
    return <float*>start_of(buffer, count * sizeof(float))
