// Luogu P1596, Lake Counting: flood fill in eight directions.
#include <cstdio>

int rows, cols;
char grid[100][101];

void fill(int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 'W') return;
    grid[r][c] = '.';
    for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++) fill(r + dr, c + dc);
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++)
        if (std::scanf("%100s", grid[r]) != 1) return 1;
    int regions = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] != 'W') continue;
            regions++;
            fill(r, c);
        }
    }
    std::printf("%d\n", regions);
    return 0;
}
