import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Asks a solution's entry point about each line: WhowinsDriver GAME CLASS METHOD [--check].
 *
 * <p>Each answer goes at once to the file that DRIVER_ANSWERS names. With --check it only looks for
 * the method.
 */
final class WhowinsDriver {
    private WhowinsDriver() {}

    public static void main(String[] args) throws Throwable {
        Class<?> owner = Class.forName(args[1], false, WhowinsDriver.class.getClassLoader());
        Method method = find(owner, args[2], args[0].equals("words"));
        if (method == null) {
            String wanted = args[0].equals("words") ? "a String" : "an int[] or a List";
            System.err.println("its only parameter must be " + wanted);
            System.exit(1);
        }
        if (args.length > 3) {
            return;
        }
        // The class's static initializers run here, so that their failure is blamed on no case.
        Class.forName(args[1]);
        new FileOutputStream(System.getenv("DRIVER_LOADED")).close();
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        try (OutputStream answers = new FileOutputStream(System.getenv("DRIVER_ANSWERS"))) {
            for (String line = cases.readLine(); line != null; line = cases.readLine()) {
                answers.write((ask(method, line) + "\n").getBytes("UTF-8"));
            }
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private static Method find(Class<?> owner, String name, boolean takesWord) {
        Method[] methods = owner.getDeclaredMethods();
        // As in a call, a method with one parameter goes before one that also takes varargs.
        Arrays.sort(methods, Comparator.comparingInt(Method::getParameterCount));
        for (Method method : methods) {
            int count = method.getParameterCount();
            boolean takesOne = count == 1 || count == 2 && method.isVarArgs();
            if (!method.getName().equals(name) || !takesOne) {
                continue;
            }
            Class<?> type = method.getParameterTypes()[0];
            boolean isWord = type == String.class;
            boolean isRow = type == int[].class || type == List.class || type == ArrayList.class;
            if (takesWord ? isWord : isRow) {
                method.setAccessible(true);
                return method;
            }
        }
        return null;
    }

    private static Object ask(Method method, String line) throws ReflectiveOperationException {
        Object solver = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            solver = make(method.getDeclaringClass());
        }
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        arguments[0] = argument(types[0], line);
        if (types.length == 2) {
            arguments[1] = Array.newInstance(types[1].getComponentType(), 0);
        }
        Object answer = method.invoke(solver, arguments);
        if (answer instanceof Boolean) {
            return (Boolean) answer ? 1 : 0;
        }
        // Any text but a player's name gets quotes, so that "10" cannot pass for the number.
        boolean isName = "Alice".equals(answer) || "Bob".equals(answer);
        return isName || answer == null || answer instanceof Number ? answer : "\"" + answer + "\"";
    }

    /** Makes an object. For an inner class, it first makes an object of the outer class. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor(type.getEnclosingClass());
            constructor.setAccessible(true);
            return constructor.newInstance(make(type.getEnclosingClass()));
        }
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Object argument(Class<?> type, String line) {
        if (type == String.class) {
            return line;
        }
        List<Integer> row = new ArrayList<>();
        for (String number : line.split(" ")) {
            if (!number.isEmpty()) {
                row.add(Integer.valueOf(number));
            }
        }
        return type == int[].class ? row.stream().mapToInt(Integer::intValue).toArray() : row;
    }
}
