examples = {}
foreach name : ['mcts', 'minimal', 'perft', 'solve', 'tutorial']
  examples += {name: executable(name, name + '.c', dependencies: [marbles_dep, maths_dep])}
endforeach
