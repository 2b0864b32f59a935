// The contest's usual answer: a breadth-first search over a std::map.
// It reads two rows of three cells and prints the fewest moves that swap A and B.
#include <iostream>
#include <map>
#include <queue>
#include <string>

int main() {
  std::string start, row;
  for (int i = 0; i < 2; i++) {
    std::getline(std::cin, row);
    row.resize(3, ' ');
    start += row;
  }
  const size_t a = start.find('A'), b = start.find('B');
  std::map<std::string, int> distance{{start, 0}};
  std::queue<std::string> waiting;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    const std::string board = waiting.front();
    const int moves = distance[board];
    if (board[a] == 'B' && board[b] == 'A') {
      std::cout << moves << '\n';
      return 0;
    }
    const int blank = board.find(' ');
    for (int cell : {(blank + 3) % 6, blank % 3 > 0 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1}) {
      if (cell < 0) continue;
      std::string next = board;
      std::swap(next[blank], next[cell]);
      if (distance.emplace(next, moves + 1).second) waiting.push(next);
    }
  }
  std::cout << "-1\n";
}
