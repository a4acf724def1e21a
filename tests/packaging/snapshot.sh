# shellcheck shell=bash

# snapshot_repository FOLDER: commits the work tree's files to a new repository there, on the branch
# `main`, for a client to fetch by its URL. It runs in the project's root.
snapshot_repository() {
  git init --quiet --initial-branch main "$1" &&
    git --git-dir "$1/.git" --work-tree . add --all &&
    git -C "$1" -c user.name=tests -c user.email=tests@localhost commit --quiet --message Snapshot
}
