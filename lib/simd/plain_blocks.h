/* The operations of simd/blocks.h in plain C. They are slow, and run only in tests. */
#ifndef MBL_PLAIN_BLOCKS_H
#define MBL_PLAIN_BLOCKS_H

MBL_INLINE set_pair pair_of(lanes first, lanes second) {
  const lanes both[] = {first, second};
  return (set_pair)load_block(both);
}

MBL_INLINE set_pair load_twice(const lanes *set) {
  return pair_of(*set, *set);
}

MBL_INLINE lanes union_of_pair(set_pair sets) {
  return (lanes){sets[0] | sets[4], sets[1] | sets[5], sets[2] | sets[6], sets[3] | sets[7]};
}

MBL_INLINE set_pair pair_rotated(set_pair sets, set_pair by) {
  return sets << by % 64 | sets >> -by % 64;
}

MBL_INLINE set_pair pair_merge(set_pair rest, set_pair a, set_pair b) {
  return rest | (a & b);
}

MBL_INLINE set_pair pair_majority(set_pair a, set_pair b, set_pair c) {
  return (a & b) | (c & (a | b));
}

MBL_INLINE set_pair pair_both_not(set_pair a, set_pair b, set_pair c) {
  return a & b & ~c;
}

MBL_INLINE set_pair where_disjoint(set_pair rest, set_pair a, set_pair b, set_pair chosen) {
  for (int i = 0; i < 2 * LANES; i++)
    if (!(a[i] & b[i])) rest[i] = chosen[i];
  return rest;
}

MBL_INLINE block load_repeated(const uint8_t *sixteen) {
  block repeated = {0};
  for (int i = 0; i < BLOCK_BYTES; i++) repeated[i] = sixteen[i % 16];
  return repeated;
}

MBL_INLINE block compress_bytes(block rest, uint64_t mask, block bytes) {
  for (int i = 0; mask; i++) rest[i] = bytes[take_lowest_bit(&mask)];
  return rest;
}

MBL_INLINE block permute_two_blocks(block low, block high, block indices) {
  const block table[] = {low, high};
  for (int i = 0; i < BLOCK_BYTES; i++)
    indices[i] = ((const uint8_t *)table)[indices[i] % sizeof table];
  return indices;
}

MBL_INLINE block permute_bytes(block table, block indices) {
  return permute_two_blocks(table, table, indices);
}

MBL_INLINE block blend_bytes(block rest, uint64_t mask, block chosen) {
  for (unsigned i = 0; i < BLOCK_BYTES; i++)
    if (has_bit(mask, i)) rest[i] = chosen[i];
  return rest;
}

MBL_INLINE uint64_t overlapping_bytes(block a, block b) {
  uint64_t mask = 0;
  for (unsigned i = 0; i < BLOCK_BYTES; i++) mask |= a[i] & b[i] ? single_bit(i) : 0;
  return mask;
}

MBL_INLINE uint64_t disjoint_bytes(block a, block b) {
  return ~overlapping_bytes(a, b);
}

MBL_INLINE block bytes_at_bits(set_pair sets, block bits) {
  for (int i = 0; i < BLOCK_BYTES; i++)
    bits[i] = (uint8_t)(sets[i / 8] >> bits[i] % 64 | sets[i / 8] << (256 - bits[i]) % 64);
  return bits;
}

MBL_INLINE block leading_zeros(set_pair sets) {
  for (int i = 0; i < 2 * LANES; i++)
    sets[i] = (sets[i] ? (uint64_t)__builtin_clzll(sets[i]) : 64) * MBL_EACH_BYTE;
  return (block)sets;
}

MBL_INLINE block_sums add_products(block_sums sums, block unsigned_bytes, block signed_bytes) {
  for (int i = 0; i < BLOCK_BYTES; i++) sums[i / 4] += unsigned_bytes[i] * (int8_t)signed_bytes[i];
  return sums;
}

MBL_INLINE int32_t total_of_sums(block_sums sums) {
  int32_t total = 0;
  for (int i = 0; i < BLOCK_BYTES / 4; i++) total += sums[i];
  return total;
}

#endif
