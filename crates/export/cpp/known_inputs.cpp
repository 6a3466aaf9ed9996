// Written by `judge export`, which has held each input to the problem's limits and promises.
// This accepts those inputs, by their FNV-1a hashes. To add one, put it in a folder and export that.
#include <cstdint>
#include <cstdio>

const std::uint64_t KNOWN[] = {HASHES};

int main() {
    std::uint64_t hash = 0xcbf29ce484222325u;
    for (int byte; (byte = std::getchar()) != EOF;) hash = (hash ^ byte) * 0x100000001b3u;
    for (std::uint64_t known : KNOWN) {
        if (hash == known) return 42;
    }
    std::fprintf(stderr, "this is none of the inputs that were exported\n");
    return 43;
}
