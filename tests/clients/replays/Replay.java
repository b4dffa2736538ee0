// Runs the script of tests/clients/replay.py on a JVM client, whose JSON library `Client` wraps.

import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;

public class Replay {
    static Object call(String url, String[] words) throws Exception {
        Object api = Client.api(Class.forName(Client.APIS + words[1] + "Api"), url);
        Method method = Arrays.stream(api.getClass().getMethods())
                .filter(each -> each.getName().equalsIgnoreCase(words[2] + "WithHttpInfo"))
                .min(Comparator.comparing(Method::getParameterCount))
                .orElseThrow();
        Type[] types = method.getGenericParameterTypes();
        Object[] values = new Object[types.length];
        for (int place = 0, next = 7; place < types.length; place++) {
            if (types[place].getTypeName().equals(Client.MODELS + words[4])) {
                values[place] = Client.decode(words[5], types[place]);
            } else if (next < words.length) {
                values[place] = Client.decode(words[next], types[place]);
                next += 2;
            }
        }
        Object reply = method.invoke(api, values);
        return reply.getClass().getMethod("getData").invoke(reply);
    }

    public static void main(String[] arguments) throws Exception {
        for (String line : Files.readAllLines(Path.of(arguments[1]))) {
            String[] words = line.split("\t", -1);
            Object value = words[0].equals("call")
                    ? call(arguments[0], words)
                    : Client.decode(words[2], Class.forName(Client.MODELS + words[1]));
            if (value instanceof File file) file.delete();
            System.out.println(value == null || value instanceof File ? "null" : Client.encode(value));
        }
        // OkHttp's idle threads would keep the process for a minute.
        System.exit(0);
    }
}
