# The compiler and the libraries from conda-forge, for a machine without Debian or without root.
# It has no libcsv; outflank-platforms(7) says how to add that, and how to build.
name: outflank
channels: [conda-forge]
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake
  - make
  - cli11
  - fmt
  - gettext
  - libarchive
  - libboost-devel
  - libedit
  - libmicrohttpd
  - libutf8proc
  - nlohmann_json
  - sqlite
  - xxhash
  - zlib
