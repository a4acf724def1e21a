foreach name : ['cpu_path', 'golden', 'vectors']
  executable(
    name,
    name + '.c',
    dependencies: support_dep,
    # So that qemu needs none of the target's libraries.
    link_args: get_option('harness') == 'cross' ? '-static' : [],
  )
endforeach
