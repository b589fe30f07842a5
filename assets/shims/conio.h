/* Lets a program that was written on Windows build elsewhere. No key is waited for. */
#pragma once
static int getch(void) { return '\n'; }
static void clrscr(void) {}
#define _getch getch
#define getche getch
