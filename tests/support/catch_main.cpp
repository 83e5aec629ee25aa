// Catch2 2 has no library: its main function is compiled here.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
