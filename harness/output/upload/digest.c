#include "output/upload/digest.h"

#include "base/text.h"

#include <openssl/evp.h>
#include <stdio.h>

static const char *in_hex(struct pool *pool, const unsigned char *bytes, unsigned size) {
    struct text hex = {.pool = pool};
    for (unsigned i = 0; i < size; i++)
        text_add(&hex, "%02x", bytes[i]);
    return text_string(&hex);
}

static const char *digest_of(struct pool *pool, const EVP_MD *method, const char *text) {
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned size = 0;
    EVP_Digest(text, strlen(text), digest, &size, method, NULL);
    return in_hex(pool, digest, size);
}

const char *digest_md5(struct pool *pool, const char *text) {
    return digest_of(pool, EVP_md5(), text);
}

const char *digest_sha256(struct pool *pool, const char *text) {
    return digest_of(pool, EVP_sha256(), text);
}

const char *digest_sha256_of_file(struct pool *pool, const char *path) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return NULL;
    unsigned char block[1 << 16], digest[EVP_MAX_MD_SIZE];
    unsigned size = 0;
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    bool ok = context && EVP_DigestInit(context, EVP_sha256());
    for (size_t got = sizeof block; ok && got == sizeof block;) {
        got = fread(block, 1, sizeof block, file);
        ok = EVP_DigestUpdate(context, block, got);
    }
    ok = ok && !ferror(file) && EVP_DigestFinal(context, digest, &size);
    EVP_MD_CTX_free(context);
    fclose(file);
    return ok ? in_hex(pool, digest, size) : NULL;
}

const char *digest_base64(struct pool *pool, const char *text) {
    char *encoded = pool_alloc(pool, strlen(text) / 3 + 2, 4);
    EVP_EncodeBlock((unsigned char *)encoded, (const unsigned char *)text, (int)strlen(text));
    for (char *at = encoded; (at = strpbrk(at, "+/"));)
        *at = *at == '+' ? '-' : '_';
    return encoded;
}
