// Written by `judge export`. It is called as testlib's checkers are: checker INPUT OUTPUT ANSWER
// An output is right if it has the tokens of the answer, whatever white space stands between them.
#include <cstdio>
#include <fstream>
#include <string>

int main(int argc, char** argv) {
    if (argc < 4) return 3;
    std::ifstream output(argv[2]), answer(argv[3]);
    for (long token = 1; answer.is_open(); token++) {
        std::string found, wanted;
        output >> found;
        answer >> wanted;
        if (found != wanted) {
            std::fprintf(stderr, "wrong answer token %ld differs\n", token);
            return 1;
        }
        if (wanted.empty()) {
            std::fprintf(stderr, "ok the answer is right\n");
            return 0;
        }
    }
    std::fprintf(stderr, "FAIL the answer cannot be read\n");
    return 3;
}
