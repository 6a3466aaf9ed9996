### A maze drawn in the terminal or as SVG.

picture-label = { $size } 的迷宫

## The legend. The first two also head the terminal's panels.

picture-yours = 你的路径
picture-right = 正确路径
picture-path = 路径
picture-start = 起点
picture-goal = 终点
picture-wall = 墙
picture-walls = 墙
picture-visited-again = 重复经过
picture-stops = 停在这里
picture-hits-wall = 撞墙
picture-leaves-grid = 走出边界
picture-parting = 两条路径在 { $cell } 分开
picture-mistake = 错在 { $cell }

## How the picture differs from the maze.

picture-cropped = { $rows }x{ $cols } 的迷宫，只显示 { $first } 到 { $last } 的部分
picture-scaled =
    { $is_text ->
        [true] { $rows }x{ $cols } 的迷宫，已缩小：一个字符代表 { $tile_rows }x{ $tile_cols } 个格子
       *[false] { $rows }x{ $cols } 的迷宫，已缩小：一个方块代表 { $tile_rows }x{ $tile_cols } 个格子
    }

## Grids under other rules

tiles-start = S 起点
tiles-goal = G 终点
tiles-wall = # 墙
tiles-path = 数字表示一条最优路径上的第几步
tiles-regions = 数字用来区分连通块
tiles-distances = 数字表示距离
tiles-cropped = 这是 { $size } 网格左上角 { $shown } 的部分。
