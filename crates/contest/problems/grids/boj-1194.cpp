// Baekjoon 1194, 달이 차오른다, 가자.: breadth-first search over a cell and the keys held.
#include <cstdio>
#include <queue>

struct State {
    int r, c, keys, moves;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols;
char grid[50][51];
bool seen[50][50][64];

int search(State start) {
    std::queue<State> queue;
    seen[start.r][start.c][0] = true;
    queue.push(start);
    while (!queue.empty()) {
        State at = queue.front();
        queue.pop();
        if (grid[at.r][at.c] == '1') return at.moves;
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d], keys = at.keys;
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '#') continue;
            char symbol = grid[r][c];
            if (symbol >= 'A' && symbol <= 'F' && !(keys & (1 << (symbol - 'A')))) continue;
            if (symbol >= 'a' && symbol <= 'f') keys |= 1 << (symbol - 'a');
            if (seen[r][c][keys]) continue;
            seen[r][c][keys] = true;
            queue.push({r, c, keys, at.moves + 1});
        }
    }
    return -1;
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    State start = {0, 0, 0, 0};
    for (int r = 0; r < rows; r++) {
        if (std::scanf("%50s", grid[r]) != 1) return 1;
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == '0') start = {r, c, 0, 0};
    }
    std::printf("%d\n", search(start));
    return 0;
}
