// Follows the student's program in one file, runs it on every test and prints what it did. It is
// Java 8. No import can stand here, so names are written in full. file.js fills in each $NAME, and
// report.js reads what is printed.
class $HARNESS {
    /** One run. It is also the loader of that run's classes, so their static state is fresh. */
    public static class Run extends ClassLoader {
        static final long STACK_BYTES = 64 << 20, PATIENCE_MS = 20000;
        static final java.util.Set<String> kindsSeen = new java.util.HashSet<>();
        static final StringBuilder report = new StringBuilder("$ID");
        static java.io.File folder;
        static long began;
        static volatile Run current;

        final Sink out = new Sink($MOST_OUTPUT, "endless-output");
        final Sink err = new Sink($MOST_ERRORS, "endless-errors");
        final java.util.Set<java.io.File> outputFiles = new java.util.LinkedHashSet<>();
        final byte[] input;
        final char role;
        /** Null for a run that goes on, or that has ended well. */
        volatile String ending;
        volatile Throwable thrown;
        int line;

        class Sink extends java.io.ByteArrayOutputStream {
            final int most;
            final String overflow;

            Sink(int most, String overflow) {
                this.most = most;
                this.overflow = overflow;
            }

            public void write(int value) {
                write(new byte[] {(byte)value}, 0, 1);
            }

            public void write(byte[] bytes, int start, int length) {
                ClassLoader writer = Thread.currentThread().getContextClassLoader();
                if (ending != null || writer instanceof Run && writer != Run.this)
                    throw new Error();
                super.write(bytes, start, length);
                if (count <= most) return;
                line = lineOf(new Error().getStackTrace());
                end(overflow);
            }
        }

        /** A test is its role, as tests.js explains, and then its input. */
        Run(String test) {
            super(getSystemClassLoader().getParent());
            role = test.charAt(0);
            input = test.substring(1).getBytes();
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Run.class.getName())) return Run.class;
            String path = "/" + name.replace('.', '/') + ".class";
            try (java.io.InputStream file = Run.class.getResourceAsStream(path)) {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                byte[] part = new byte[8192];
                for (int length; (length = file.read(part)) > 0;) bytes.write(part, 0, length);
                return defineClass(name, bytes.toByteArray(), 0, bytes.size());
            } catch (Exception missing) {
                throw new ClassNotFoundException(name);
            }
        }

        public java.io.InputStream getResourceAsStream(String name) {
            return role == '-' ? null : new java.io.ByteArrayInputStream(input);
        }

        /** The program calls this for the name of each file that it opens. */
        public static String file(String name) {
            java.io.File file = new java.io.File(folder, report.length() + name);
            try {
                if (name.contains("output"))
                    current.outputFiles.add(file);
                else if (current.role != '-')
                    java.nio.file.Files.write(file.toPath(), current.input);
            } catch (java.io.IOException failure) {
                throw new Error(failure);
            }
            return file.getPath();
        }

        /** The program calls this in place of System.exit. */
        public static void exit(int status) {
            if (status != 0) current.thrown = new Error("System.exit(" + status + ")");
            current.end(status == 0 ? "" : "crash");
        }

        void end(String how) {
            if (ending == null) ending = how;
            throw new Error();
        }

        boolean isStudents(StackTraceElement frame) {
            Class<?> type = findLoadedClass(frame.getClassName());
            return type != null && type.getClassLoader() == this;
        }

        int lineOf(StackTraceElement[] stack) {
            for (StackTraceElement frame : stack)
                if (isStudents(frame)) return frame.getLineNumber();
            return 0;
        }

        /** The loop is in the deepest call that never returns, at the first line seen there. */
        int loopLine(Thread thread) throws Exception {
            int[] lines = {};
            for (int sample = 0; sample < 100; sample++, Thread.sleep(2)) {
                int[] seen = java.util.Arrays.stream(thread.getStackTrace())
                                 .filter(this::isStudents)
                                 .mapToInt(StackTraceElement::getLineNumber)
                                 .toArray();
                if (sample == 0) lines = seen;
                int kept = lines.length - 1, own = seen.length - 1;
                for (; kept > 0 && own > 0 && lines[kept] == seen[own]; own--) kept--;
                if (kept < 0 || own < 0) break;
                lines = java.util.Arrays.copyOfRange(lines, kept, lines.length);
                lines[0] = Math.min(lines[0], seen[own]);
            }
            return lines.length > 0 ? lines[0] : 0;
        }

        void callMain() {
            try {
                java.lang.reflect.Method main =
                    loadClass("$ENTRY").getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable failure) {
                if (ending != null) return;
                thrown = failure;
                ending = "crash";
            }
        }

        /** Waits, as the JVM would, for the threads that the program starts. */
        void await(long limit) throws Exception {
            ThreadGroup group = new ThreadGroup("test") {
                public void uncaughtException(Thread thread, Throwable failure) {
                    if (ending == null) thrown = failure;
                }
            };
            Thread busy = new Thread(group, this::callMain, "main", STACK_BYTES);
            busy.setContextClassLoader(this);
            busy.start();
            Thread[] threads = new Thread[64];
            for (long deadline = now() + limit; busy != null && ending == null;) {
                try {
                    if (now() > deadline) {
                        line = loopLine(busy);
                        ending = "hang";
                    }
                    busy.join(20);
                    int count = group.enumerate(threads);
                    while (count > 0 && threads[count - 1].isDaemon()) count--;
                    busy = count > 0 ? threads[count - 1] : null;
                } catch (OutOfMemoryError full) {
                    // The program will meet it too.
                }
            }
            if (ending == null) ending = thrown != null && out.size() == 0 ? "crash" : "";
        }

        /** Keeps the start, which a judge reads, and a last line that may hold the answer. */
        static String abridged(String text, int start) {
            java.util.regex.Matcher answers =
                java.util.regex.Pattern.compile("\\s*((#\\d+\\s+-?\\d+\\s+){1,50}|-?\\d{1,20}\\s)?")
                    .matcher(text + "\n");
            answers.lookingAt();
            start = Math.max(start, answers.end());
            text = text.replaceFirst("(?<!\\s)\\s++$", "");
            if (text.length() <= Math.max(start, 12)) return text;
            String last = text.substring(text.lastIndexOf('\n') + 1);
            boolean tells = last.length() < 80 && last.matches("(.*#1\\b)?\\D*\\d+\\D*");
            return text.substring(0, start) + "\u2026\n" + (tells ? last : "");
        }

        /** Runs the program, and gives the fields of its record. */
        String[] record(long limit) throws Exception {
            java.io.ByteArrayInputStream in = new java.io.ByteArrayInputStream(input);
            current = this;
            System.setIn(in);
            System.setOut(new java.io.PrintStream(out));
            System.setErr(new java.io.PrintStream(err));
            await(limit);

            String text = out.toString(), fileName = "", message = "";
            for (java.io.File file : outputFiles) {
                if (!text.isEmpty() || file.length() == 0) continue;
                byte[] bytes = new byte[(int)Math.min(file.length(), $MOST_OUTPUT)];
                try (java.io.InputStream written = new java.io.FileInputStream(file)) {
                    text = new String(bytes, 0, written.read(bytes));
                }
                fileName = file.getName().replaceFirst("\\d+", "");
            }
            text = text.replace("\r", "");
            if (ending.equals("crash")) {
                while (thrown.getCause() != null) thrown = thrown.getCause();
                line = lineOf(thrown.getStackTrace());
                message = thrown.toString();
            }
            String shown = abridged(text, 0), name = message.split(":")[0];
            if (kindsSeen.add(ending + line + name + shown.replaceAll("[^\u2026]+", "x")))
                shown = abridged(text, 160);
            else
                message = name;
            return new String[] {shown,
                                 ending,
                                 in.available() < input.length ? "" : "unread",
                                 line > 0 ? "" + line : "",
                                 cut(message, 200),
                                 fileName,
                                 role == '*' ? cut(err.toString(), $MOST_BOARDS) : ""};
        }

        static String cut(String text, int length) {
            return text.substring(0, Math.min(text.length(), length));
        }

        static long now() {
            return System.nanoTime() / 1000000;
        }

        /** Leaves out the rest of the tests once runs that end badly have taken `spare` ms. */
        static void series(long limit, long spare, String... tests) throws Exception {
            for (String test : tests) {
                long start = now();
                Run run = new Run(test);
                String[] fields = {"", "skipped"};
                if (spare >= 0 && (run.role != '+' || start - began < PATIENCE_MS)) {
                    fields = run.record(limit);
                    if (!run.ending.isEmpty()) spare -= now() - start + 1;
                }
                String record = String.join("\0", fields).replaceAll("[\1\2]", "?");
                report.append('\1').append(record.replaceFirst("\0+$", ""));
            }
        }

        static void print(java.io.PrintStream console) throws Exception {
            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
            try (java.io.OutputStream packer = new java.util.zip.DeflaterOutputStream(bytes)) {
                packer.write(report.toString().getBytes("UTF-8"));
            }
            String body = java.util.Base64.getEncoder().encodeToString(bytes.toByteArray());
            console.printf("=== TILES AND GEARS %s ===%n", "BEGIN");
            console.print(body.replaceAll(".{1,70}", "{$0}\n"));
            console.printf("=== TILES AND GEARS %s %08x ===%n", "END", body.hashCode());
        }

        /** The first thing that the student's class does. Within a test it returns at once. */
        public static int start() {
            if (current != null) return 0;
            java.io.PrintStream console = System.out;
            console.println("Running $COUNT tests. Type nothing, and wait for the END line.");
            System.setProperty("ONLINE_JUDGE", "1");
            began = now();
            try {
                folder = java.nio.file.Files.createTempDirectory("tiles-and-gears").toFile();
                $SERIES;
                print(console);
                // Windows cannot delete a file until the stream that was left open on it is closed.
                System.gc();
                Thread.sleep(50);
                for (java.io.File file : folder.listFiles()) file.delete();
                folder.delete();
            } catch (Throwable failure) {
                failure.printStackTrace(console);
            }
            console.flush();
            Runtime.getRuntime().halt(0);
            return 0;
        }
    }
}
