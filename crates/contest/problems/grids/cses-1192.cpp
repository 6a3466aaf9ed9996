// CSES 1192, Counting Rooms: flood fill with a queue, as recursion could go a million deep.
#include <cstdio>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols;
char grid[1000][1001];

void fill(Cell start) {
    std::queue<Cell> queue;
    grid[start.r][start.c] = '#';
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != '.') continue;
            grid[r][c] = '#';
            queue.push({r, c});
        }
    }
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++)
        if (std::scanf("%1000s", grid[r]) != 1) return 1;
    int rooms = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] != '.') continue;
            rooms++;
            fill({r, c});
        }
    }
    std::printf("%d\n", rooms);
    return 0;
}
