/* The helpers of simd/helpers.h that are C's operators on a whole set, for the paths that do not
 * split one in two. Include that file, and not this one. */
#ifndef MBL_WHOLE_LANES_H
#define MBL_WHOLE_LANES_H

MBL_INLINE lanes lanes_merge(lanes rest, lanes mask, lanes set) {
  return rest | (mask & set);
}

MBL_INLINE void lanes_store(lanes *memory, lanes set) {
  *memory = set;
}

MBL_INLINE lanes lanes_load(const lanes *memory) {
  return *memory;
}

MBL_INLINE lanes lanes_shifted_up(lanes set, lanes by) {
  return set << by;
}

MBL_INLINE lanes lanes_shifted_down(lanes set, lanes by) {
  return set >> by;
}

#endif
