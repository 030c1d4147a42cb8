// Stands in for ssh under Wine. It asks for the password "sesame" as OpenSSH does, and is then connected to a shell of
// this computer. Wine gives a Linux program no pipe, so both directions go through files that grow.

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static char name[64];

static int openEnd(const char* ending, int mode) {
    char path[MAX_PATH];
    snprintf(path, sizeof path, "C:\\far\\%s.%s", name, ending);
    return _open(path, mode | _O_BINARY | _O_CREAT, 0600);
}

static DWORD WINAPI passInput(void* file) {
    static char bytes[1 << 16];
    for (int size; (size = _read(0, bytes, sizeof bytes)) > 0;)
        _write(*(int*)file, bytes, size);
    ExitProcess(0);
}

int main(void) {
    char line[MAX_PATH + 64];
    if (getenv("SSH_ASKPASS")) {
        snprintf(line, sizeof line, "\"\"%s\" \"Password for the cluster:\"\"", getenv("SSH_ASKPASS"));
        if (!fgets(line, sizeof line, _popen(line, "r")) || strcmp(line, "sesame\n") != 0) {
            fputs("Permission denied\n", stderr);
            return 255;
        }
    }
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
    snprintf(name, sizeof name, "%lu-%lu", GetCurrentProcessId(), GetTickCount());
    int input = openEnd("in", _O_WRONLY);
    const int output = openEnd("out", _O_RDONLY);
    char* words[] = {"/bin/sh", "-c",
                     "cd \"$WINEPREFIX/drive_c/far\" && tail -s0.02 -c+1 -f --pid=$FAR_KEEPER $0.in | "
                     "env -i HOME=\"$PWD\" PATH=/usr/bin:/bin sh >>$0.out",
                     name, NULL};
    int (*spawn)(char**, int) = (void*)GetProcAddress(GetModuleHandleW(L"ntdll"), "__wine_unix_spawnvp");
    spawn(words, FALSE);
    CreateThread(NULL, 0, passInput, &input, 0, NULL);
    static char bytes[1 << 16];
    for (DWORD size; ReadFile((HANDLE)_get_osfhandle(output), bytes, sizeof bytes, &size, NULL);)
        size > 0 ? (void)_write(1, bytes, size) : Sleep(10);
    return 255;
}
