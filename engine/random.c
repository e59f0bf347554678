#include "engine/random.h"

#include <Random123/philox.h>
#include <string.h>

void random_refill(struct random *random)
{
    philox4x64_key_t key = {{random->seed, random->purpose}};
    philox4x64_ctr_t counter = {{random->block++, random->number, 0, 0}};
    philox4x64_ctr_t block = philox4x64(counter, key);
    memcpy(random->words, block.v, sizeof random->words);
    random->used = 0;
}
