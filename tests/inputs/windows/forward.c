// Stands in for any tool under Wine: it hands its name and arguments to tests/windows/linux-tool, and prints the
// answer.

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static char* utf8(const wchar_t* text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char* bytes = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

int wmain(int argc, wchar_t** argv) {
    wchar_t self[MAX_PATH], folder[MAX_PATH], temporaries[MAX_PATH], answer[MAX_PATH];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    GetCurrentDirectoryW(MAX_PATH, folder);
    GetTempPathW(MAX_PATH, temporaries);
    GetTempFileNameW(L"C:\\windows\\temp", L"out", GetCurrentProcessId(), answer);

    char** words = calloc(argc + 5, sizeof *words);
    const wchar_t* leading[] = {_wgetenv(L"LINUX_TOOL"), self, folder, temporaries, answer};
    for (int index = 0; index < argc + 4; ++index)
        words[index] = utf8(index < 5 ? leading[index] : argv[index - 4]);
    // It may have been entered in another letter case.
    char* (*linuxName)(const wchar_t*) =
        (void*)GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name");
    words[2] = linuxName(folder);
    int (*spawn)(char**, int) = (void*)GetProcAddress(GetModuleHandleW(L"ntdll"), "__wine_unix_spawnvp");
    const int status = spawn(words, TRUE);

    FILE* file = _wfopen(answer, L"rb");
    _setmode(1, _O_BINARY);
    for (int byte; file && (byte = getc(file)) != EOF;)
        putchar(byte);
    if (file)
        fclose(file);
    DeleteFileW(answer);
    return status;
}
