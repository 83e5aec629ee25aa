# An outside project that uses the installed library.
cmake_minimum_required(VERSION 3.22)
project(Example LANGUAGES CXX)
find_package(Outflank REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE Outflank::outflank)
