// The native yardstick for `hasEach`, which dawgdic.ts compiles and loads.
// Words come one after another, each ended by a 0.

#include <cstring>

#include <dawgdic/dawg-builder.h>
#include <dawgdic/dictionary-builder.h>

static dawgdic::Dictionary dictionary;

// The words must be sorted.
extern "C" bool build(const char *words, unsigned count) {
  dawgdic::DawgBuilder builder;
  for (; count > 0; count--, words += std::strlen(words) + 1) {
    if (!builder.Insert(words)) return false;
  }
  dawgdic::Dawg dawg;
  return builder.Finish(&dawg) && dawgdic::DictionaryBuilder::Build(dawg, &dictionary);
}

extern "C" void has_each(const char *words, const unsigned *starts, unsigned count, bool *answers) {
  for (unsigned i = 0; i < count; i++) answers[i] = dictionary.Contains(words + starts[i]);
}
