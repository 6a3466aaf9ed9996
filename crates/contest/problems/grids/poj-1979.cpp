// POJ 1979, Red and Black: flood fill from the start.
#include <cstdio>

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols;
char grid[20][21];

int fill(int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '#') return 0;
    grid[r][c] = '#';
    int cells = 1;
    for (int d = 0; d < 4; d++) cells += fill(r + DR[d], c + DC[d]);
    return cells;
}

int main() {
    while (std::scanf("%d %d", &cols, &rows) == 2 && rows > 0) {
        for (int r = 0; r < rows; r++)
            if (std::scanf("%20s", grid[r]) != 1) return 1;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == '@') std::printf("%d\n", fill(r, c));
    }
    return 0;
}
