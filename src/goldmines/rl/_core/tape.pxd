# Compiled modules use this in place of tape.py, which is itself never compiled.
cdef extern from "<string.h>" nogil:
    """
    enum { TAPE_READ, TAPE_WRITE, TAPE_SKIP, TAPE_MEASURE };  /* As in codes.py */
    typedef struct { signed char* rows; Py_ssize_t at; int way; } TapeHead;

    /* For a size that the compiler knows, so that it makes no call. */
    static inline Py_ALWAYS_INLINE void tape_few_bytes(TapeHead* head, void* bytes, size_t size) {
        if (head->way == TAPE_READ) memcpy(bytes, head->rows + head->at, size);
        else if (head->way == TAPE_WRITE) memcpy(head->rows + head->at, bytes, size);
        head->at += size;
    }

    /* It leaves a gap that aligns the two sides alike, so a row fits only the state it came from. */
    static inline Py_ALWAYS_INLINE void tape_bytes(TapeHead* head, void* bytes, size_t size) {
        size_t gap = ((size_t)bytes - (size_t)head->rows - head->at) & 31;
        head->at += head->way == TAPE_MEASURE ? 31 : gap;
        if (head->way == TAPE_READ) memmove(bytes, head->rows + head->at, size);
        else if (head->way == TAPE_WRITE) memmove(head->rows + head->at, bytes, size);
        head->at += size;
    }

    static inline Py_ALWAYS_INLINE int tape_number(TapeHead* head, int value) {
        tape_few_bytes(head, &value, sizeof value);
        return value;
    }

    static inline Py_ALWAYS_INLINE int tape_length(TapeHead* head, int value, int most) {
        value = tape_number(head, value);
        return head->way == TAPE_MEASURE ? most : value;
    }

    #define tape_seek(head, start, place) ((head)->rows = (start), (head)->at = (place))
    #define tape_set_way(head, new_way) ((head)->way = (new_way))
    #define tape_place(head) ((head)->at)
    #define tape_whole(head, array) tape_few_bytes(head, array, sizeof(array))
    #define tape_items(head, array, count) tape_bytes(head, array, (count) * sizeof *(array))
    #define tape_items_from(head, array, start, count) tape_items(head, (array) + (start), count)
    """
    ctypedef struct Head "TapeHead":
        int way

    void seek "tape_seek"(Head* head, signed char* rows, Py_ssize_t at)
    void set_way "tape_set_way"(Head* head, int way)
    Py_ssize_t place "tape_place"(Head* head)
    void whole "tape_whole"(Head* head, void* array)
    void items "tape_items"(Head* head, void* array, Py_ssize_t count)
    void items_from "tape_items_from"(Head* head, void* array, Py_ssize_t start, Py_ssize_t count)
    int number "tape_number"(Head* head, int value)
    int length "tape_length"(Head* head, int value, int most)
