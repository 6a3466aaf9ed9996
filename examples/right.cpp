// A right program for lanqiao-2019: BFS from the goal, then a greedy walk from the start.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>

constexpr int rows = 30;
constexpr int cols = 50;

struct Move {
  char letter;
  int down;
  int right;
};
constexpr std::array<Move, 4> moves{{{'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}}};

int main() {
  std::array<std::string, rows> grid;
  for (std::string& row : grid) std::cin >> row;
  const auto is_open = [&](int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] == '0';
  };

  // The number of cells on a shortest way to the goal; 0 where none is known.
  std::array<std::array<int, cols>, rows> cells{};
  std::queue<std::pair<int, int>> queue;
  cells[rows - 1][cols - 1] = 1;
  queue.emplace(rows - 1, cols - 1);
  for (; !queue.empty(); queue.pop()) {
    const int r = queue.front().first, c = queue.front().second;
    for (const Move& move : moves) {
      const int y = r + move.down, x = c + move.right;
      if (is_open(y, x) && cells[y][x] == 0) {
        cells[y][x] = cells[r][c] + 1;
        queue.emplace(y, x);
      }
    }
  }

  for (int r = 0, c = 0; cells[r][c] > 1;) {
    for (const Move& move : moves) {
      const int y = r + move.down, x = c + move.right;
      if (is_open(y, x) && cells[y][x] == cells[r][c] - 1) {
        std::cout << move.letter;
        r = y;
        c = x;
        break;
      }
    }
  }
  std::cout << '\n';
}
