/* Vectors of 64 bytes, with which the AVX-512 path lists moves. Include simd/helpers.h, and not
 * this file.
 *
 * Each byte of a *block* stands for one *candidate*: a move that a marble might have. A mask of 64
 * bits says which of them are legal, and compressing by that mask makes them a list. */
#ifndef MBL_BLOCKS_H
#define MBL_BLOCKS_H

#include "simd/lanes.h"

/* Pairs of sets */

typedef uint64_t set_pair __attribute__((vector_size(2 * sizeof(lanes))));

MBL_INLINE set_pair pair_of(lanes first, lanes second);
MBL_INLINE set_pair load_twice(const lanes *set);
MBL_INLINE lanes union_of_pair(set_pair sets);

/* Rotates each word up by its own number of bits, modulo 64. */
MBL_INLINE set_pair pair_rotated(set_pair sets, set_pair by);

/* These are one instruction each, which compilers often miss. */
MBL_INLINE set_pair pair_merge(set_pair rest, set_pair a, set_pair b); /* rest | (a & b) */
MBL_INLINE set_pair pair_majority(set_pair a, set_pair b, set_pair c); /* the bits in two or more */
MBL_INLINE set_pair pair_both_not(set_pair a, set_pair b, set_pair c); /* a & b & ~c */

/* Each word from `chosen` where a & b is 0, and otherwise from `rest`. */
MBL_INLINE set_pair where_disjoint(set_pair rest, set_pair a, set_pair b, set_pair chosen);

/* Blocks */

typedef uint8_t block __attribute__((vector_size(BLOCK_BYTES)));
enum { MOVES_IN_BLOCK = BLOCK_BYTES / sizeof(marbles_move) };

/* Sixteen bytes, four times over. */
MBL_INLINE block load_repeated(const uint8_t *sixteen);

/* The bytes that the mask has, moved together to the start. The others are from `rest`. */
MBL_INLINE block compress_bytes(block rest, uint64_t mask, block bytes);

/* table[index % 64] for each index, and the same modulo 128 in a table of two halves. */
MBL_INLINE block permute_bytes(block table, block indices);
MBL_INLINE block permute_two_blocks(block low, block high, block indices);

/* Each byte from `chosen` where the mask has its bit, and otherwise from `rest`. */
MBL_INLINE block blend_bytes(block rest, uint64_t mask, block chosen);

/* Bit i is set if byte i of both has a bit in common; and if it has none. */
MBL_INLINE uint64_t overlapping_bytes(block a, block b);
MBL_INLINE uint64_t disjoint_bytes(block a, block b);

/* For each of `bits`, the eight bits from it on, in the word of `sets` that lies where it does. */
MBL_INLINE block bytes_at_bits(set_pair sets, block bits);

/* Fills each word's bytes with the number of zeros above its highest bit. */
MBL_INLINE block leading_zeros(set_pair sets);

/* Each sum gains the products of four unsigned bytes with four signed ones. */
typedef int32_t block_sums __attribute__((vector_size(BLOCK_BYTES)));
MBL_INLINE block_sums add_products(block_sums sums, block unsigned_bytes, block signed_bytes);
MBL_INLINE int32_t total_of_sums(block_sums sums);

/* 0, 1, 2 and so on. Compilers work out the constants that are derived from it. */
MBL_INLINE block byte_numbers(void) {
#define EIGHT(i) (i), (i) + 1, (i) + 2, (i) + 3, (i) + 4, (i) + 5, (i) + 6, (i) + 7
  return (block){EIGHT(0),  EIGHT(8),  EIGHT(16), EIGHT(24),
                 EIGHT(32), EIGHT(40), EIGHT(48), EIGHT(56)};
#undef EIGHT
}

MBL_INLINE block block_of(uint8_t byte) {
  return (block){0} + byte;
}

MBL_INLINE block load_block(const void *memory) {
  block bytes;
  memcpy(&bytes, memory, sizeof bytes);
  return bytes;
}

/* Kernels use all this only where MBL_HAS_BLOCKS is 1. With MBL_STAND_IN_FOR_AVX512 the x86-64-v3
 * path does so in plain C, which lets a CPU without AVX-512 test it. */
#ifdef MBL_COMPILING_AVX512
#include "simd/avx512.h"
#else
#include "simd/plain_blocks.h"
#endif
#if defined(MBL_COMPILING_AVX512) ||                                                               \
    (defined(MBL_COMPILING_X86_64_V3) && defined(MBL_STAND_IN_FOR_AVX512))
#define MBL_HAS_BLOCKS 1
#else
#define MBL_HAS_BLOCKS 0
#endif

MBL_INLINE bool pair_overlap(set_pair a, set_pair b) {
  return overlapping_bytes((block)a, (block)b) != 0;
}

/* The two sets change places. */
MBL_INLINE set_pair pair_reversed(set_pair sets) {
  return MBL_SHUFFLE(sets, sets, 4, 5, 6, 7, 0, 1, 2, 3);
}

/* lanes_exchanged, for each set. */
MBL_INLINE set_pair pair_lanes_exchanged(set_pair sets, int pairing) {
  return pairing == 1   ? MBL_SHUFFLE(sets, sets, 1, 0, 3, 2, 5, 4, 7, 6)
         : pairing == 2 ? MBL_SHUFFLE(sets, sets, 2, 3, 0, 1, 6, 7, 4, 5)
                        : MBL_SHUFFLE(sets, sets, 3, 2, 1, 0, 7, 6, 5, 4);
}

/* pair_of, in a form that compilers can work out for constants. */
MBL_INLINE set_pair constant_pair(lanes first, lanes second) {
  return (set_pair){first[0],  first[1],  first[2],  first[3],
                    second[0], second[1], second[2], second[3]};
}

/* 1 << bit % 8, for each bit. */
MBL_INLINE block masks_in_byte(block bits) {
  return permute_bytes(block_of(1) << byte_numbers() % 8, bits);
}

/* Bit i is set if a set, given twice, lacks bits[i]. Whole words are shifted, since what that moves
 * into a byte only chooses between the copies. */
MBL_INLINE uint64_t missing_bits(set_pair twice, block bits) {
  return disjoint_bytes(permute_bytes((block)twice, (block)((set_pair)bits >> 3)),
                        masks_in_byte(bits));
}

/* Appends the legal candidates, which must not be all 64, given their low and their high bytes. It
 * stores at least `usual` moves, so that the CPU seldom mispredicts. The list needs room for those,
 * and for MOVES_IN_BLOCK more than it appends. */
MBL_INLINE marbles_move *append_candidates(marbles_move *cursor, uint64_t legal, block low,
                                           block high, unsigned usual) {
  unsigned count = count_bits(legal);
  low = compress_bytes(low, legal, low);
  high = compress_bytes(block_of(0), legal, high);
  MBL_UNROLL
  for (unsigned first = 0; first < BLOCK_BYTES; first += MOVES_IN_BLOCK) {
    if (first >= usual && !MBL_UNLIKELY(first < count)) break;
    /* A move's two upper bytes are the last of `high`, which is 0. */
    block move = (uint8_t)first + byte_numbers() / 4, byte = byte_numbers() % 4;
    block moves = permute_two_blocks(low, high, (move + byte * BLOCK_BYTES) | byte / 2 * 127);
    memcpy(cursor + first, &moves, sizeof moves);
  }
  return cursor + count;
}

#endif
