/* The operations of engine/cards/vector.h, which alone includes this, for x86-64. */
#ifndef ENGINE_CARDS_VECTOR_AVX2_H
#define ENGINE_CARDS_VECTOR_AVX2_H

VECTOR_OPERATION bytes bytes_of_cards(const card *cards)
{
    const __m256i *halves = (const __m256i *)cards;
    __m256i packed =
        _mm256_packus_epi16(_mm256_loadu_si256(halves), _mm256_loadu_si256(halves + 1));
    return (bytes)_mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

VECTOR_OPERATION unsigned bytes_top_bits(bytes from)
{
    return (unsigned)_mm256_movemask_epi8((__m256i)from);
}

VECTOR_OPERATION bytes bytes_least(bytes a, bytes b)
{
    return (bytes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

VECTOR_OPERATION bytes bytes_look_up(const uint8_t table[ROW], bytes indexes)
{
    __m256i tables = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return (bytes)_mm256_shuffle_epi8(tables, (__m256i)indexes);
}

VECTOR_OPERATION words words_shift_up(words bits, words cells)
{
    return (words)_mm256_sllv_epi64((__m256i)bits, (__m256i)cells);
}

VECTOR_OPERATION words words_shift_down(words bits, words cells)
{
    return (words)_mm256_srlv_epi64((__m256i)bits, (__m256i)cells);
}

VECTOR_OPERATION words words_least(words a, words b)
{
    return (words)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

VECTOR_OPERATION shorts shorts_of_words(const words from[4])
{
    return (shorts)_mm256_packus_epi32(_mm256_packus_epi32((__m256i)from[0], (__m256i)from[1]),
                                       _mm256_packus_epi32((__m256i)from[2], (__m256i)from[3]));
}

VECTOR_OPERATION bytes rows_fill(const uint8_t *from, size_t stride)
{
    return (bytes)_mm256_blend_epi32(_mm256_set1_epi8((char)from[0]),
                                     _mm256_set1_epi8((char)from[stride]), 0xF0);
}

VECTOR_OPERATION bytes rows_spread(bytes rows, uint8_t cell)
{
    return (bytes)_mm256_shuffle_epi8((__m256i)rows, _mm256_set1_epi8((char)cell));
}

VECTOR_OPERATION bytes rows_push(bytes rows, bytes filled)
{
    return (bytes)_mm256_alignr_epi8((__m256i)rows, (__m256i)filled, ROW - 1);
}

/* With 0x70 added, a source past the end has its top bit set, which the shuffle makes 0. */
VECTOR_OPERATION bytes rows_drop(bytes rows, bytes cells)
{
    const words sources = {0x7776757473727170, 0x7F7E7D7C7B7A7978, 0x7776757473727170,
                           0x7F7E7D7C7B7A7978};
    return (bytes)_mm256_shuffle_epi8((__m256i)rows, (__m256i)((bytes)sources + cells));
}

/* Packing a pair of cells gives 0x7F if the first is true, and 0x80 if the second is. Taking 0x7D
 * off the first pair, 0x7B off the next and so on leaves the answer and zeros, to be added up. */
VECTOR_OPERATION words rows_find(bytes a, bytes b)
{
    const __m256i excess = _mm256_set1_epi64x(0x6F71737577797B7D);
    __m256i found = _mm256_subs_epu8(_mm256_packs_epi16((__m256i)a, (__m256i)b), excess);
    return (words)_mm256_sad_epu8(found, _mm256_setzero_si256());
}

VECTOR_OPERATION void rows_store(uint8_t *const to[ROWS], bytes rows)
{
    _mm_storeu_si128((__m128i *)to[0], _mm256_castsi256_si128((__m256i)rows));
    _mm_storeu_si128((__m128i *)to[1], _mm256_extracti128_si256((__m256i)rows, 1));
}

#endif
