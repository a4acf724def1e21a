import('pkgconfig').generate(
  libmarbles,
  name: 'libmarbles',
  filebase: 'marbles',
  description: 'The rules of Abalone and Chinese Checkers',
)
