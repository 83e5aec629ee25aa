# The libraries for WebAssembly, under the names that they have in a native build. tools/web/build gathers them.
set(libraries ${OUTFLANK_WEB_LIBRARIES})
add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-fwasm-exceptions)
include_directories(SYSTEM ${libraries}/include)
set(XXHASH_INCLUDE_DIR ${libraries}/include)
# Debian's fmt and Boost are older than this compiler and its standard library.
add_compile_definitions(FMT_HEADER_ONLY FMT_CONSTEVAL= _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)

foreach(library fmt::fmt nlohmann_json::nlohmann_json Threads::Threads LibArchive::LibArchive ZLIB::ZLIB Iconv::Iconv)
  add_library(${library} INTERFACE IMPORTED GLOBAL)
endforeach()

enable_language(C)
function(outflank_web_library target)
  add_library(${target} STATIC ${ARGN})
  target_compile_options(${target} PRIVATE -w -Oz)
endfunction()

outflank_web_library(sqlite ${libraries}/sqlite/sqlite3.c)
target_compile_definitions(sqlite PRIVATE SQLITE_THREADSAFE=0 SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_WAL SQLITE_OMIT_JSON)
add_library(SQLite::SQLite3 ALIAS sqlite)

outflank_web_library(text_libraries ${libraries}/utf8proc/utf8proc.c ${libraries}/csv/libcsv.c)
set(UTF8PROC_LIBRARY text_libraries)

file(GLOB sources ${libraries}/boost/libs/serialization/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/[^/]*(xml|binary|polymorphic|_w[io]|utf8)[^/]*$")
outflank_web_library(serialization ${sources})
add_library(Boost::serialization ALIAS serialization)
