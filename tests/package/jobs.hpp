#pragma once

// Each reads the games in `file`, and prints what it finds.

void check_and_repair(const char* file);
void explain_mistakes(const char* file);
void make_puzzles(const char* file);
void solve_endings(const char* file);
