#include "schema/queue/seeds.h"

#include <sha2.h>
#include <stdio.h>
#include <string.h>

static void digest_text(SHA2_CTX *digest, const char *text)
{
    text = text ? text : "";
    SHA256Update(digest, (const uint8_t *)text, strlen(text) + 1);
}

void seeds_draw(const struct plan *plan, int64_t index, const struct entrant *a,
                const struct entrant *b, int64_t seeds[2])
{
    SHA2_CTX digest;
    SHA256Init(&digest);
    digest_text(&digest, number_grouped(plan->seed).text);
    digest_text(&digest, number_grouped(index).text);
    for (enum side side = SIDE_A; side <= SIDE_B; side++) {
        const struct entrant *entrant = side == SIDE_A ? a : b;
        char sha256[SHA256_DIGEST_STRING_LENGTH]; /* with which a program's key begins */
        snprintf(sha256, sizeof sha256, "%s", entrant->program ? entrant->program : "");
        const char *texts[] = {entrant->name, sha256, entrant->protocol, entrant->args};
        for (size_t i = 0; i < COUNT_OF(texts); i++)
            digest_text(&digest, texts[i]);
    }
    uint8_t bytes[SHA256_DIGEST_LENGTH];
    SHA256Final(bytes, &digest);
    uint64_t words[2] = {0};
    for (size_t i = 0; i < sizeof words; i++)
        words[i / 8] = words[i / 8] << 8 | bytes[i];
    for (enum side side = SIDE_A; side <= SIDE_B; side++)
        seeds[side] = (int64_t)(words[side] >> 1);
}
