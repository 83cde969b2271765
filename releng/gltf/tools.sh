# shellcheck shell=sh
# install_tools FOLDER [NPM'S OPTIONS]: puts this folder's scripts and their pinned packages there.
# The caller sets root to the project's folder.
install_tools() (
  folder=$1
  shift
  mkdir -p "$folder"
  cd "$folder" || exit
  cp "${root:?}"/releng/gltf/*.js "$root"/releng/gltf/*.json "$root"/releng/gltf/*.html .
  cmp -s package-lock.json installed || {
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error "$@" >&2 && cp package-lock.json installed
  }
)
