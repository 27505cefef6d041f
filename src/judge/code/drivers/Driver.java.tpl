package prefixwalk; /* of its own, so that the learner's classes may have any name */

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/* With `mains` or `functions`, lists the entries of the classes beside it. With a class, a method
 * and a shape, calls that getMinCost on the hackerrank layout. In a shape, l is a list; n counts the
 * servers and m the queries. */
public class PrefixwalkDriver {
    static final List<String> NAMES = Arrays.asList("getMinCost", "get_min_cost", "GetMinCost");
    static final StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws Exception {
        input.nextToken();
        return (int) input.nval;
    }

    static Object convert(int[] numbers, Class<?> kind, Type type) {
        String name = type.getTypeName();
        boolean isLong = name.contains("lang.Long") || name.startsWith("long");
        List<Object> list = kind == LinkedList.class ? new LinkedList<>()
            : kind == Vector.class ? new Vector<>() : new ArrayList<>();
        for (int number : numbers)
            list.add(isLong ? (Object) Long.valueOf(number) : (Object) Integer.valueOf(number));
        if (!kind.isArray())
            return list;
        Object array = Array.newInstance(kind.getComponentType(), numbers.length);
        for (int i = 0; i < numbers.length; i++)
            Array.set(array, i, list.get(i));
        return array;
    }

    /* Its shape if the number at `servers` is n; "" unless it takes three lists and some numbers. */
    static String shape(Method method, int servers) {
        StringBuilder shape = new StringBuilder();
        int lists = 0;
        for (Class<?> kind : method.getParameterTypes()) {
            boolean isList = kind.isArray() || Iterable.class.isAssignableFrom(kind);
            if (!isList && kind != int.class && kind != long.class && kind != Integer.class)
                return "";
            shape.append(isList ? 'l' : shape.length() - lists == servers ? 'n' : 'm');
            lists += isList ? 1 : 0;
        }
        return lists == 3 && !method.getReturnType().isPrimitive() ? shape.toString() : "";
    }

    static boolean canReach(Method method) {
        for (Constructor<?> constructor : method.getDeclaringClass().getDeclaredConstructors())
            if (constructor.getParameterCount() == 0)
                return true;
        return Modifier.isStatic(method.getModifiers());
    }

    static void findClasses(File folder, String prefix, List<Class<?>> classes) throws Exception {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        for (File file : files) {
            String name = prefix.concat(file.getName());
            if (file.isDirectory() && !name.equals("prefixwalk"))
                findClasses(file, name.concat("."), classes);
            if (!name.endsWith(".class"))
                continue;
            Class<?> found = Class.forName(name.substring(0, name.lastIndexOf('.')), false,
                                           ClassLoader.getSystemClassLoader());
            boolean isChief = found.getSimpleName().equals("Main")
                || Modifier.isPublic(found.getModifiers()) && found.getEnclosingClass() == null;
            classes.add(isChief ? 0 : classes.size(), found);
        }
    }

    static Set<String> listEntries(boolean wantsMains) throws Exception {
        List<Class<?>> classes = new ArrayList<>();
        Set<String> entries = new LinkedHashSet<>();
        findClasses(new File(System.getProperty("java.class.path")), "", classes);
        for (Class<?> owner : classes)
            for (Method method : owner.getDeclaredMethods())
                if (wantsMains && method.getName().equals("main"))
                    entries.add(owner.getName());
                else if (!wantsMains && NAMES.contains(method.getName()) && !shape(method, 0).isEmpty()
                         && canReach(method))
                    for (int servers = 0; servers < 2; servers++)
                        entries.add(String.join(" ", PrefixwalkDriver.class.getName(), owner.getName(),
                                             method.getName(), shape(method, servers)));
        return entries;
    }

    static Object call(Class<?> owner, String name, String shape) throws Exception {
        int[][] lists = new int[3][];
        for (int list = 0; list < 3; list++) {
            lists[list] = new int[read()];
            for (int i = 0; i < lists[list].length; i++)
                lists[list][i] = read();
        }
        Method method = null;
        for (Method other : owner.getDeclaredMethods())
            if (other.getName().equals(name) && (shape(other, 0).equals(shape) || shape(other, 1).equals(shape)))
                method = other;
        Object[] arguments = new Object[shape.length()];
        for (int i = 0, list = 0; i < arguments.length; i++)
            arguments[i] = shape.charAt(i) != 'l' ? lists[shape.charAt(i) == 'n' ? 0 : 1].length
                : convert(lists[list++], method.getParameterTypes()[i], method.getGenericParameterTypes()[i]);
        method.setAccessible(true);
        if (Modifier.isStatic(method.getModifiers()))
            return method.invoke(null, arguments);
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return method.invoke(constructor.newInstance(), arguments);
    }

    public static void main(String[] words) throws Throwable {
        Object lines;
        try {
            lines = words.length == 1 ? listEntries(words[0].equals("mains"))
                : call(Class.forName(words[0]), words[1], words[2]);
        } catch (InvocationTargetException wrapper) {
            Throwable thrown = wrapper.getCause();
            StackTraceElement[] frames = thrown.getStackTrace();
            int kept = frames.length;
            while (kept > 0 && frames[kept - 1].getClassName().matches("prefixwalk\\..*|.*\\.reflect\\..*"))
                kept--;
            thrown.setStackTrace(Arrays.copyOf(frames, kept));
            throw thrown;
        }
        StringBuilder text = new StringBuilder();
        if (lines instanceof CharSequence)
            System.err.println("getMinCost returned a string; it must return a list with a number for each query");
        else if (lines instanceof Iterable)
            for (Object line : (Iterable<?>) lines)
                text.append(line).append('\n');
        else if (lines != null)
            for (int i = 0; i < Array.getLength(lines); i++)
                text.append(Array.get(lines, i)).append('\n');
        try (Writer file = new OutputStreamWriter(new FileOutputStream(System.getenv("OUTPUT_PATH")), "UTF-8")) {
            file.append(text);
        }
    }
}
