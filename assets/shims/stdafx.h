/* Visual Studio makes this header for each project, and students seldom hand it in. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
