// CSES 1194, Monsters. It is called as testlib's checkers are: checker INPUT OUTPUT ANSWER
#include <cstdio>
#include <fstream>
#include <queue>
#include <string>
#include <vector>

int verdict(int status, const char* message) {
    std::fprintf(stderr, "%s %s\n", status == 0 ? "ok" : "wrong answer", message);
    return status;
}

int main(int argc, char** argv) {
    if (argc < 4) return 3;
    std::ifstream input(argv[1]), output(argv[2]), answer(argv[3]);
    std::string wanted, found, length, path, more;
    answer >> wanted;
    output >> found;
    if (found != wanted) return verdict(1, "YES or NO is wrong");
    if (wanted == "NO") return output >> more ? verdict(1, "more follows NO") : verdict(0, "no path");
    output >> length >> path >> more;
    if (length != std::to_string(path.size()) || !more.empty()) return verdict(1, "the length is not the path's");

    int rows = 0, cols = 0, row = 0, col = 0;
    input >> rows >> cols;
    const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0}, never = rows * cols + 1;
    std::vector<std::string> grid(rows);
    std::vector<int> danger(rows * cols, never);
    std::queue<int> queue;
    for (int r = 0; r < rows; r++) {
        input >> grid[r];
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'A') row = r, col = c;
            if (grid[r][c] == 'M') danger[r * cols + c] = 0, queue.push(r * cols + c);
        }
    }
    auto is_floor = [&](int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] != '#'; };
    for (; !queue.empty(); queue.pop()) {
        for (int at = queue.front(), d = 0; d < 4; d++) {
            int r = at / cols + DR[d], c = at % cols + DC[d];
            if (!is_floor(r, c) || danger[r * cols + c] != never) continue;
            danger[r * cols + c] = danger[at] + 1;
            queue.push(r * cols + c);
        }
    }
    int time = 0;
    for (char letter : path) {
        std::size_t d = std::string("DLRU").find(letter);
        if (d > 3) return verdict(1, "a letter is no move");
        row += DR[d], col += DC[d];
        if (!is_floor(row, col) || ++time >= danger[row * cols + col]) return verdict(1, "a move is not safe");
    }
    bool is_out = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
    return is_out ? verdict(0, "the path is safe") : verdict(1, "the path ends inside");
}
