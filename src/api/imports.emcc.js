// Tells Emscripten's linker that the host supplies this function. engine.js has the real one.
mergeInto(LibraryManager.library, { host_should_stop: () => 0 });
