/* Lets a program that was written on Windows build elsewhere. It need not sleep to be marked. */
#pragma once
#include <stdlib.h>
#define Sleep(milliseconds) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
