// Luogu P1825, Corn Maze: breadth-first search over the cells where a move ends.
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols, dist[300][300];
char grid[300][301];
std::vector<Cell> portals[26];

bool is_portal(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }

Cell twin(Cell cell) {
    for (Cell end : portals[grid[cell.r][cell.c] - 'A'])
        if (end.r != cell.r || end.c != cell.c) return end;
    return cell;
}

int search(Cell start) {
    std::memset(dist, -1, sizeof dist);
    std::queue<Cell> queue;
    dist[start.r][start.c] = 0;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        if (grid[at.r][at.c] == '=') return dist[at.r][at.c];
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '#') continue;
            Cell to = {r, c};
            if (is_portal(grid[r][c])) to = twin(to);
            if (dist[to.r][to.c] >= 0) continue;
            dist[to.r][to.c] = dist[at.r][at.c] + 1;
            queue.push(to);
        }
    }
    return -1;
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    Cell start = {0, 0};
    for (int r = 0; r < rows; r++) {
        if (std::scanf("%300s", grid[r]) != 1) return 1;
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == '@') start = {r, c};
            if (is_portal(grid[r][c])) portals[grid[r][c] - 'A'].push_back({r, c});
        }
    }
    std::printf("%d\n", search(start));
    return 0;
}
