// Java, built and run by the JDK on PATH.

import { JAVA_SYNTAX, layoutOf } from "../../check/sources/java.js";
import { findTool } from "./workshop.js";

/** @import { Language } from "./workshop.js" */

// A check starts the JVM a hundred times for little work, and no file is to be left in /tmp.
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const JUDGE_FLAGS = ["-Xmx512m", "-Xss64m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"];

/** @type {Language} */
export const JAVA = {
  id: "java",
  ...JAVA_SYNTAX,

  async build({ source, swea, workshop, warn }) {
    const [javac, java] = ["javac", "java"].map((tool) => findTool("Java", [tool]));
    const { copy, entry } = layoutOf(source, swea, warn);
    workshop.write(copy, source.edited());
    // In an ASCII locale the JVM cannot name the file of a class with a Korean name.
    workshop.setEnv({ LC_ALL: "C.UTF-8" });
    const { errors } = await workshop.tool([
      ...[javac, ...QUICK_START.map((flag) => `-J${flag}`), "-J-Dfile.encoding=UTF-8"],
      ...["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", ".", copy],
    ]);
    return { copy, errors, command: [java, ...QUICK_START, ...JUDGE_FLAGS, "-cp", ".", entry] };
  },
};
