/* The operations of engine/cards/vector.h, which alone includes this, for 64-bit Arm. */
#ifndef ENGINE_CARDS_VECTOR_NEON_H
#define ENGINE_CARDS_VECTOR_NEON_H

#define ROW_CELLS ((bytes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

VECTOR_OPERATION bytes bytes_of_cards(const card *cards)
{
    return vuzp1q_u8((bytes)vld1q_u16(cards), (bytes)vld1q_u16(cards + ROW / 2));
}

/* Byte i of each half goes beside its fellow, and each is given its bit, so that one sum does. */
VECTOR_OPERATION unsigned bytes_top_bits(bytes from)
{
    const bytes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    bytes bits = vcltzq_s8((int8x16_t)from) & weights;
    return vaddvq_u16((shorts)vzip1q_u8(bits, vextq_u8(bits, bits, ROW / 2)));
}

VECTOR_OPERATION bytes bytes_least(bytes a, bytes b)
{
    return vminq_u8(a, b);
}

VECTOR_OPERATION bytes bytes_look_up(const uint8_t table[ROW], bytes indexes)
{
    return vqtbl1q_u8(vld1q_u8(table), indexes);
}

VECTOR_OPERATION words words_shift_up(words bits, words cells)
{
    return vshlq_u64(bits, (int64x2_t)cells);
}

VECTOR_OPERATION words words_shift_down(words bits, words cells)
{
    return vshlq_u64(bits, (int64x2_t)-cells);
}

VECTOR_OPERATION words words_least(words a, words b)
{
    return (words)vminq_u32((uint32x4_t)a, (uint32x4_t)b);
}

VECTOR_OPERATION shorts shorts_of_words(const words from[4])
{
    return vuzp1q_u16(vuzp1q_u16((shorts)from[0], (shorts)from[1]),
                      vuzp1q_u16((shorts)from[2], (shorts)from[3]));
}

VECTOR_OPERATION bytes rows_fill(const uint8_t *from, size_t stride)
{
    (void)stride;
    return vld1q_dup_u8(from);
}

VECTOR_OPERATION bytes rows_spread(bytes rows, uint8_t cell)
{
    return vdupq_n_u8(rows[cell]);
}

VECTOR_OPERATION bytes rows_push(bytes rows, bytes filled)
{
    return vextq_u8(filled, rows, ROW - 1);
}

VECTOR_OPERATION bytes rows_drop(bytes rows, bytes cells)
{
    return vqtbl1q_u8(rows, ROW_CELLS + cells);
}

VECTOR_OPERATION words rows_find(bytes a, bytes b)
{
    bytes pairs = vpaddq_u8(a & (ROW_CELLS + 2), b & (ROW_CELLS + 2));
    return vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(pairs)));
}

VECTOR_OPERATION void rows_store(uint8_t *const to[ROWS], bytes rows)
{
    vst1q_u8(to[0], rows);
}

#endif
