# An outside project that uses the installed library, from a shared object.
cmake_minimum_required(VERSION 3.22)
project(Example LANGUAGES CXX)
find_package(Outflank REQUIRED)
add_library(jobs SHARED jobs.cpp)
target_link_libraries(jobs PRIVATE Outflank::outflank)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE jobs)
