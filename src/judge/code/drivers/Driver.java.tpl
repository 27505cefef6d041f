import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;

/* Reads the hackerrank layout for a getMinCost. Its arguments are that method's class, name and roles.
 * The learner's classes may have any name, so those of java.io and java.util are written in full. */
public class PrefixwalkDriver {
    static final java.io.StreamTokenizer input = new java.io.StreamTokenizer(
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in)));

    static int read() throws Exception {
        input.nextToken();
        return (int) input.nval;
    }

    static Object convert(int[] numbers, Class<?> kind, Type type) {
        String name = type.getTypeName();
        boolean isLong = name.contains("lang.Long") || name.startsWith("long");
        java.util.List<Object> list = kind == java.util.LinkedList.class ? new java.util.LinkedList<>()
            : kind == java.util.Vector.class ? new java.util.Vector<>() : new java.util.ArrayList<>();
        for (int number : numbers)
            list.add(isLong ? (Object) Long.valueOf(number) : (Object) Integer.valueOf(number));
        if (!kind.isArray())
            return list;
        Object array = Array.newInstance(kind.getComponentType(), numbers.length);
        for (int i = 0; i < numbers.length; i++)
            Array.set(array, i, list.get(i));
        return array;
    }

    static Object call(Class<?> owner, String name, String roles, int[][] lists) throws Exception {
        Method method = null;
        for (Method candidate : owner.getDeclaredMethods())
            if (candidate.getName().equals(name) && candidate.getParameterCount() == roles.length()
                    && !candidate.getReturnType().isPrimitive())
                method = candidate;
        Object[] arguments = new Object[roles.length()];
        for (int i = 0, list = 0; i < arguments.length; i++)
            arguments[i] = roles.charAt(i) != 'l' ? lists[roles.charAt(i) == 'n' ? 0 : 1].length
                : convert(lists[list++], method.getParameterTypes()[i], method.getGenericParameterTypes()[i]);
        method.setAccessible(true);
        if (Modifier.isStatic(method.getModifiers()))
            return method.invoke(null, arguments);
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return method.invoke(constructor.newInstance(), arguments);
    }

    public static void main(String[] words) throws Throwable {
        int[][] lists = new int[3][];
        for (int list = 0; list < 3; list++) {
            lists[list] = new int[read()];
            for (int i = 0; i < lists[list].length; i++)
                lists[list][i] = read();
        }
        Object answers;
        try {
            answers = call(Class.forName(words[0]), words[1], words[2], lists);
        } catch (InvocationTargetException wrapper) {
            Throwable thrown = wrapper.getCause();
            StackTraceElement[] frames = thrown.getStackTrace();
            int kept = frames.length;
            while (kept > 0 && frames[kept - 1].getClassName().matches("PrefixwalkDriver|.*\\.reflect\\..*"))
                kept--;
            thrown.setStackTrace(java.util.Arrays.copyOf(frames, kept));
            throw thrown;
        }
        StringBuilder text = new StringBuilder();
        if (answers instanceof Iterable)
            for (Object answer : (Iterable<?>) answers)
                text.append(answer).append('\n');
        else if (answers != null)
            for (int i = 0; i < Array.getLength(answers); i++)
                text.append(Array.get(answers, i)).append('\n');
        try (java.io.Writer file = new java.io.FileWriter(System.getenv("OUTPUT_PATH"))) {
            file.append(text);
        }
    }
}
