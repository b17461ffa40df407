/* Expressions that programs write out, and that an optimiser looks for to make one instruction. */
#pragma once

#include "checks/probes/generated/expression.h"

gen_statement_maker gen_add_idiom;
