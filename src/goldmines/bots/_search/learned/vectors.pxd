# Compiled modules use this in place of vectors.py, which is itself never compiled. It is all in
# integers, so every processor gives the same results. Compilers vectorise the plain loop, and an
# x86 that says it has AVX2 gets a quicker one.
from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint64_t

cdef extern from "<string.h>" nogil:
    """
    #define OUTPUTS_AT_ONCE 16

    static void dense_anywhere(const short* weights, const short* source, int inputs,
                               short* target, int outputs, int shift, int low, int high) {
        for (int first = 0; first < outputs; first += OUTPUTS_AT_ONCE) {
            int totals[OUTPUTS_AT_ONCE] = {0};
            for (int input = 0; input < inputs; input += 2) {
                const short* pairs = weights + input * outputs + 2 * first;
                for (int at = 0; at < OUTPUTS_AT_ONCE; at++)
                    totals[at] += pairs[2 * at] * source[input] + pairs[2 * at + 1] * source[input + 1];
            }
            for (int at = 0; at < OUTPUTS_AT_ONCE; at++) {
                int value = (totals[at] + (1 << (shift - 1))) >> shift;
                value += weights[inputs * outputs + first + at];
                target[first + at] = (short)(value < low ? low : value > high ? high : value);
            }
        }
    }

    #if defined(__x86_64__) && defined(__GNUC__) && !defined(GOLDMINES_NO_AVX2)
    #include <cpuid.h>
    #include <immintrin.h>
    #define WITH_AVX2 __attribute__((target("avx2")))

    static int has_avx2(void) {
        unsigned int a, b, c, d;
        if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return 0;
        __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));  /* The system must save the registers. */
        return (a & 6) == 6 && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
    }

    /* `vectors` is a constant, so that the totals stay in registers. */
    static inline __attribute__((always_inline)) WITH_AVX2 void dense_block(
        const short* weights, const short* source, int inputs, short* target, int outputs,
        int shift, int low, int high, int first, int vectors
    ) {
        __m256i totals[8];
        for (int at = 0; at < vectors; at++) totals[at] = _mm256_set1_epi32(1 << (shift - 1));
        for (int input = 0; input < inputs; input += 2) {
            const __m256i* pairs = (const __m256i*)(weights + input * outputs + 2 * first);
            int both;
            memcpy(&both, source + input, sizeof both);
            for (int at = 0; at < vectors; at++)
                totals[at] = _mm256_add_epi32(totals[at], _mm256_madd_epi16(
                    _mm256_set1_epi32(both), _mm256_loadu_si256(pairs + at)));
        }
        const __m128i* biases = (const __m128i*)(weights + inputs * outputs + first);
        for (int at = 0; at < vectors; at++) {
            __m256i values = _mm256_add_epi32(_mm256_sra_epi32(totals[at], _mm_cvtsi32_si128(shift)),
                                              _mm256_cvtepi16_epi32(_mm_loadu_si128(biases + at)));
            values = _mm256_max_epi32(_mm256_set1_epi32(low), values);
            totals[at] = _mm256_min_epi32(_mm256_set1_epi32(high), values);
        }
        for (int at = 0; at < vectors; at += 2)
            _mm256_storeu_si256((__m256i*)(target + first + 8 * at), _mm256_permute4x64_epi64(
                _mm256_packs_epi32(totals[at], totals[at + 1]), 0xD8));
    }

    static WITH_AVX2 void dense_with_avx2(const short* weights, const short* source, int inputs,
                                          short* target, int outputs, int shift, int low, int high) {
        int first = 0;
        for (; outputs - first >= 64; first += 64)
            dense_block(weights, source, inputs, target, outputs, shift, low, high, first, 8);
        for (; outputs - first >= 32; first += 32)
            dense_block(weights, source, inputs, target, outputs, shift, low, high, first, 4);
        if (first < outputs)
            dense_block(weights, source, inputs, target, outputs, shift, low, high, first, 2);
    }

    static int use_avx2 = -1;  /* Threads that ask at once all store the same. */
    #define BEST_DENSE ((use_avx2 < 0 ? (use_avx2 = has_avx2()) : use_avx2) ? dense_with_avx2 : dense_anywhere)
    #else
    #define BEST_DENSE dense_anywhere
    #endif

    #define dense_layer(weights, start, source, first, inputs, target, place, outputs, shift, low, high) \\
        BEST_DENSE((weights) + (start), (source) + (first), inputs, (target) + (place), outputs, shift, low, high)

    static CYTHON_INLINE uint64_t fingerprint(const short* numbers, Py_ssize_t first, int count) {
        uint64_t total = 0, factor = 0x9E3779B97F4A7C15u, word;
        for (int at = 0; at < count; at += 4) {
            memcpy(&word, numbers + first + at, sizeof word);
            total += (word ^ word >> 24) * factor;
            factor = (factor ^ factor >> 29) * 0xBF58476D1CE4E5B9u | 1;
        }
        return total;
    }
    """
    void dense "dense_layer"(short* weights, Py_ssize_t start, short* source, Py_ssize_t first, int inputs, short* target, Py_ssize_t place, int outputs, int shift, int low, int high)
    uint64_t fingerprint(short* numbers, Py_ssize_t first, int count)

cdef inline bytes as_bytes(short* numbers, Py_ssize_t count):
    return PyBytes_FromStringAndSize(<char*>numbers, count * sizeof(short))
