# The trainer builds this when it needs it.
executable(
  'self-play',
  'self_play.c',
  dependencies: marbles_internal_dep,
  build_by_default: false,
)
