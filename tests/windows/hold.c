// `hold excel|scanner|alone FILE` keeps a file open as such a program does, until its input ends.

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

int wmain(int count, wchar_t **arguments) {
    if (count != 3) return 2;
    DWORD access = wcscmp(arguments[1], L"excel") ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE;
    DWORD sharing = wcscmp(arguments[1], L"alone") ? FILE_SHARE_READ : 0;
    HANDLE file = CreateFileW(arguments[2], access, sharing, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return 1;
    puts("held");
    fflush(stdout);
    getchar();
    return 0;
}
