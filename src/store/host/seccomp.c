// The numbers are the kernel's, whose headers a musl system may lack.
#include "store/host/seccomp.h"

// As AUDIT_ARCH names it. Others can make a socket by socketcall, whose arguments no filter sees.
#if defined __linux__ && defined __LP64__ && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#if defined __x86_64__
#define ARCHITECTURE 0xC000003E
#elif defined __aarch64__
#define ARCHITECTURE 0xC00000B7
#elif defined __riscv
#define ARCHITECTURE 0xC00000F3
#endif
#endif

#ifdef ARCHITECTURE

#include <errno.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include "base/array.h"

// Of classic BPF. A test skips so many instructions if it holds, and so many if not.
typedef struct {
    uint16_t operation;
    uint8_t if_so, if_not;
    uint32_t operand;
} Instruction;

enum { LOAD = 0x20, AND = 0x54, IS = 0x15, IS_AT_LEAST = 0x35, RETURN = 0x06 };
// Where each is in struct seccomp_data.
enum { AT_CALL = 0, AT_ARCHITECTURE = 4, AT_DOMAIN = 16, AT_TYPE = 24 };
enum { MODE_FILTER = 2, ALLOW = 0x7FFF0000, FAIL_WITH = 0x50000 };
enum { FIRST_X32_CALL = 0x40000000, IO_URING_SETUP = 425, TYPE_WITHOUT_FLAGS = 0xF };

// Another architecture's calls have other numbers, and io_uring makes sockets without the call.
bool seccomp_refuse_network_streams(void) {
    static const Instruction filter[] = {
        {LOAD, 0, 0, AT_ARCHITECTURE}, {IS, 0, 9, ARCHITECTURE},
        {LOAD, 0, 0, AT_CALL},         {IS_AT_LEAST, 7, 0, FIRST_X32_CALL},
        {IS, 6, 0, IO_URING_SETUP},    {IS, 0, 6, SYS_socket},
        {LOAD, 0, 0, AT_DOMAIN},       {IS, 4, 0, AF_UNIX},
        {LOAD, 0, 0, AT_TYPE},         {AND, 0, 0, TYPE_WITHOUT_FLAGS},
        {IS, 0, 1, SOCK_STREAM},       {RETURN, 0, 0, FAIL_WITH | EACCES},
        {RETURN, 0, 0, ALLOW},
    };
    const struct {
        unsigned short length;
        const Instruction *instructions;
    } program = {COUNT_OF(filter), filter};
    return prctl(PR_SET_SECCOMP, (unsigned long)MODE_FILTER, &program, 0UL, 0UL) == 0;
}

#else

bool seccomp_refuse_network_streams(void) {
    return true;
}

#endif
