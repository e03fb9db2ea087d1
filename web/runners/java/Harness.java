// Follows the student's program in one file, runs it on every test and prints what it did. It is
// Java 8. No import can stand here, so names are written in full. harness-text.js and file.js fill
// in each $NAME, and report.js reads what is printed.
//
// The outer class is what the program calls. Each run has its own copy, which reaches the run
// through a type of the JDK: in a project with a module-info.java, no other is open to it.
class $HARNESS {
    static Object loader = $HARNESS.class.getClassLoader();

    /** Stands in for System.exit. */
    static void exit(int status) {
        ((java.util.function.IntConsumer)loader).accept(status);
    }

    /** The first thing that the student's class does. Within a test it returns at once. */
    static int start() {
        if (!(loader instanceof java.util.function.IntConsumer)) Run.runAll();
        return 0;
    }

    /** One run. It is also the loader of that run's classes, so their static state is fresh. */
    static class Run extends ClassLoader implements java.util.function.IntConsumer {
        static java.util.Set<String> kindsSeen = new java.util.HashSet<>();
        static String[] records = new String[$COUNT];
        static int index;
        static java.io.File folder;
        static long began = now();
        /** Is given up when a run ends badly, since it may have filled the heap. */
        static byte[] reserve;

        Sink output = new Sink(), errors = new Sink();
        byte[] input;
        char role;
        /** Null for a run that goes on, and empty for one that has ended well. */
        volatile String ending;
        Throwable thrown;

        class Sink extends java.io.ByteArrayOutputStream {
            public void write(int value) {
                write(new byte[] {(byte)value}, 0, 1);
            }

            public void write(byte[] bytes, int from, int count) {
                // A thread cannot be stopped, so one of an earlier run may still be writing.
                Object writer = Thread.currentThread().getContextClassLoader();
                if (ending != null || writer instanceof Run && writer != Run.this)
                    throw new Error();
                super.write(bytes, from, count);
                if (output.size() > $MOST_OUTPUT) finish("endless-output", new Error());
                if (errors.size() > $MOST_ERRORS) finish("endless-errors", new Error());
            }
        }

        /** A test is its role, as tests.js explains, and then its input. */
        Run(String test) {
            // Any parent but the first would find the classes of the student's module.
            super(null);
            role = test.charAt(0);
            input = test.substring(1).getBytes();
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (java.io.InputStream file =
                     Run.class.getResourceAsStream("/" + name.replace(".", "/") + ".class")) {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                byte[] part = new byte[8192];
                for (int count; (count = file.read(part)) > 0;) bytes.write(part, 0, count);
                return defineClass(name, bytes.toByteArray(), 0, bytes.size());
            } catch (Exception failure) {
                throw new ClassNotFoundException(name);
            }
        }

        public java.io.InputStream getResourceAsStream(String name) {
            return role == '-' ? null : new java.io.ByteArrayInputStream(input);
        }

        public void accept(int status) {
            if (status == 0 && ending == null) ending = "";
            finish("crash", new Error("System.exit(" + status + ")"));
            throw new Error();
        }

        /** Only the first ending counts. */
        void finish(String how, Throwable failure) {
            if (ending != null) return;
            reserve = null;
            thrown = failure;
            ending = how;
        }

        /** The lines of the student's own calls, from the deepest. */
        int[] linesOf(StackTraceElement[] stack) {
            return java.util.Arrays.stream(stack)
                .filter(frame -> {
                    Class<?> type = findLoadedClass(frame.getClassName());
                    return type != null && type.getClassLoader() == this &&
                        !frame.getClassName().endsWith("$HARNESS");
                })
                .mapToInt(frame -> frame.getLineNumber())
                .toArray();
        }

        /** The loop is in the deepest call that never returns, at the first line seen there. */
        int[] loopLines(Thread thread) throws Exception {
            int[] lines = linesOf(thread.getStackTrace());
            for (int count = 0; count < 100; count++, Thread.sleep(2)) {
                int[] seen = linesOf(thread.getStackTrace());
                int kept = lines.length - 1, own = seen.length - 1;
                for (; kept > 0 && own > 0 && lines[kept] == seen[own]; own--) kept--;
                if (kept < 0 || own < 0) break;
                lines = java.util.Arrays.copyOfRange(lines, kept, lines.length);
                lines[0] = Math.min(lines[0], seen[own]);
            }
            return lines;
        }

        void callMain() {
            try {
                java.lang.reflect.Method method =
                    loadClass("$ENTRY").getDeclaredMethod("main", String[].class);
                method.setAccessible(true);
                method.invoke(null, (Object) new String[0]);
            } catch (Throwable failure) {
                finish("crash", failure);
            }
        }

        /** Waits, as the JVM would, for the program's threads. Gives the lines where it failed. */
        int[] execute(long limit) throws Exception {
            Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
                if (thread.getContextClassLoader() == this && output.size() == 0)
                    finish("crash", failure);
            });
            // By now nothing holds on to the run before, or to the memory that it took.
            if (reserve == null) reserve = new byte[1 << 24];
            Thread busy = new Thread(null, () -> callMain(), "main", 64 << 20);
            busy.setContextClassLoader(this);
            busy.start();
            Thread[] threads = new Thread[999];
            for (limit += now(); busy != null && ending == null;) {
                if (now() > limit) {
                    finish("hang", null);
                    return loopLines(busy);
                }
                busy.join(20);
                busy = null;
                for (int count = Thread.enumerate(threads); count-- > 0;)
                    if (threads[count].getContextClassLoader() == this &&
                        !threads[count].isDaemon())
                        busy = threads[count];
            }
            if (ending == null) ending = "";
            if (thrown == null) return new int[0];
            while (thrown.getCause() != null) thrown = thrown.getCause();
            return linesOf(thrown.getStackTrace());
        }

        /** Keeps the start, which a judge reads, and a last line that may hold the answer. */
        static String abridged(String text, int room) {
            text =
                text.replace("\r", "").replaceAll("[\0\1]", "?").replaceFirst("(?<!\\s)\\s++$", "");
            String rest =
                text.replaceFirst("\\s*((#\\d+\\s+-?\\d+\\s+){1,50}|-?\\d{1,20}\\s)?", "");
            room = Math.max(text.length() - rest.length(), text.lastIndexOf("\n", room));
            String last = text.substring(text.lastIndexOf("\n") + 1);
            if (last.length() > 80 || !last.matches("(.*#1\\b)?\\D*\\d+\\D*")) last = "";
            if (text.length() <= room + 20) return text;
            return text.substring(0, room) + "\n\u2026\n" + last;
        }

        /** Runs the program, and gives its record. */
        String recordOf(long limit) throws Exception {
            java.io.ByteArrayInputStream given = new java.io.ByteArrayInputStream(input);
            System.setIn(given);
            System.setOut(new java.io.PrintStream(output));
            System.setErr(new java.io.PrintStream(errors));
            // Each run has its own files, since Windows cannot remove one that was left open.
            String prefix = folder + "/" + index, written = "";
            System.setProperty("$HARNESS", prefix);
            if ($READS_FILE && role != '-')
                java.nio.file.Files.write(new java.io.File(prefix + "test-input").toPath(), input);
            int[] lines = execute(limit);

            String text = output.toString();
            for (String name : new String[] {$OUTPUT_FILES}) {
                java.io.File file = new java.io.File(prefix + name);
                if (text.length() > 0 || file.length() == 0 || file.length() > $MOST_OUTPUT)
                    continue;
                text = new String(java.nio.file.Files.readAllBytes(file.toPath()));
                written = name;
            }
            String message = ending == "crash" ? thrown.toString() : "";
            String name = message.split(":")[0];
            String site = ending + "\0" + (lines.length > 0 ? lines[0] : "");
            // The smallest test of each kind is the one that is shown, so it alone is told in full.
            boolean isFirst =
                kindsSeen.add(site + name + abridged(text, 0).replaceAll("[^\u2026]+", "x"));
            text = abridged(text, role == '*' ? $MOST_BOARDS : isFirst ? 160 : 0);
            String boards = role == '*' ? abridged(errors.toString(), $MOST_BOARDS) : "";
            return String.join("\0", text, site, given.available() < input.length ? "" : "unread",
                               isFirst ? message.replaceAll("(?s)(.{200}).*|[\0\1]", "$1") : name,
                               written, boards);
        }

        static long now() {
            return System.nanoTime() / 1000000;
        }

        /** Leaves out the rest of the tests once runs that end badly have taken `spare` ms. */
        static void series(long limit, long spare, String... tests) throws Exception {
            String heapFull = "\0crash\0\0\0OutOfMemoryError\0\0";
            for (int count = 0; count < tests.length; count++, index++) {
                long from = now();
                Run run = new Run(tests[count]);
                if (records[index] == heapFull) spare = -1;
                if (records[index] != null) continue;
                records[index] = "";
                if (spare < 0 || run.role == '+' && from - began > $PATIENCE) continue;
                records[index] = heapFull;
                records[index] = run.recordOf(limit);
                if (run.ending != "") spare -= now() - from + 1;
            }
        }

        /** Goes on where an earlier call ran out of memory. */
        static void runAndPrint(java.io.PrintStream console) throws Exception {
            index = 0;
            $SERIES;
            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
            try (java.io.OutputStream file = new java.util.zip.DeflaterOutputStream(bytes)) {
                file.write(("$ID\1" + String.join("\1", records)).getBytes("UTF-8"));
            }
            String text = java.util.Base64.getEncoder().encodeToString(bytes.toByteArray());
            console.printf("=== TILES AND GEARS %s ===\n%s=== TILES AND GEARS %s %08x ===\n",
                           "BEGIN", text.replaceAll(".{1,70}", "{$0}\n"), "END", text.hashCode());
        }

        static void runAll() {
            java.io.PrintStream console = System.out;
            console.println("Running $COUNT tests. Type nothing, and wait for the END line.");
            System.setProperty("ONLINE_JUDGE", "1");
            try {
                folder = java.nio.file.Files.createTempDirectory("tests").toFile();
                for (int count = 0; count < 100; count++, Thread.sleep(200)) {
                    try {
                        runAndPrint(console);
                        break;
                    } catch (OutOfMemoryError failure) {
                        // A run whose time is up may still be filling the heap. It will die of
                        // that, and then nothing must hold on to it.
                        System.setOut(null);
                        System.setErr(null);
                        Thread.setDefaultUncaughtExceptionHandler(null);
                    }
                }
                // Collecting closes the streams that the program left open on its files.
                System.gc();
                Thread.sleep(50);
                for (java.io.File file : folder.listFiles()) file.delete();
                folder.delete();
            } catch (Throwable failure) {
                failure.printStackTrace(console);
            }
            console.flush();
            Runtime.getRuntime().halt(0);
        }
    }
}
